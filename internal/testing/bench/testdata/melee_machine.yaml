# Much the same decisions as melee.yaml, as a state machine.
format: instinct/behavior
schema_version: 1
id: melee_machine
kind: fsm
vocabulary: bench
initial: idle
states:
  idle: {action: {do: idle}}
  patrol: {action: {do: patrol}}
  chase: {action: {do: move_to_target, stop_distance: self.attack_range * 0.8}}
  attack: {action: {do: use_weighted_ability}}
  evade: {action: {do: reset_to_spawn}}
  dead: {action: {do: die}}
transitions:
  - {from: "*", to: dead, when: self.hp <= 0, priority: 2}
  - {from: "*", to: evade, when: distance_to_spawn > self.leash_range, priority: 1}
  - {from: idle, to: chase, when: has_valid_target || enemy_in_range(self.aggro_range)}
  - {from: idle, to: patrol, when: self.patrol.type != 'stationary'}
  - {from: patrol, to: chase, when: has_valid_target || enemy_in_range(self.aggro_range)}
  - {from: patrol, to: idle, when: self.patrol.type == 'stationary'}
  - {from: chase, to: idle, when: "!has_valid_target"}
  - {from: chase, to: attack, when: distance_to_target <= self.attack_range}
  - {from: attack, to: chase, when: distance_to_target > self.attack_range}
  - {from: evade, to: idle, when: true}
  - {from: dead, to: idle, when: true}
