format: instinct/behavior
schema_version: 1
id: ranged_kite
name: Ranged Kite
version: 1
vocabulary: combat
kind: bt
description: An archer or a caster. It shoots from a distance, and backs away from whoever comes close.
notes:
  - Keep min_range at or below both optimal_range and stats.attack_range.
  - It backs away to places from which it still sees its target, and fires on the way with ai.attack_while_moving.
  - Cornered, at its leash or unable to gain ground, it fights where it stands.
  - Flight at low health is not stopped by the leash.
params:
  aggro_on_sight:
    default: true
    description: Whether it attacks an enemy that it sees. If not, it waits to be struck.
  flee_at_hp_percent:
    default: 20
    unit: "%"
    min: 0
    max: 100
    description: It runs away with this share of its hit points left, or less. 0 is never.
  kite_speed_multiplier:
    default: 1
    min: 0
    max: 100
    description: The factor on its speed while it backs away.
  min_range:
    default: 8
    unit: m
    min: 0
    max: 10000
    description: It starts to back away from a target that is nearer than this.
  optimal_range:
    default: 12
    unit: m
    min: 0
    max: 10000
    description: The distance that it closes to, or backs away to.
root:
  selector:
    - name: Death Handler
      sequence:
        - cond: self.hp <= 0
        - act: {do: die}
    - name: Flee Behavior
      sequence:
        - cond: has_valid_target
        - cond: self.flee_at_hp_percent > 0
        - cond: self.hp_percent <= self.flee_at_hp_percent
        - act: {do: flee_from_target, flee_distance: 20}
    - name: Leash Handler
      sequence:
        - cond: distance_to_spawn > self.leash_range
        - act: {do: reset_to_spawn, clear_threat: true, heal_to_full: true}
    - name: Combat Sequence
      sequence:
        - cond: has_valid_target
        - name: Ranged Combat
          selector:
            - name: Kite Away
              sequence:
                - cond: distance_to_target < self.min_range || is_kiting
                - act: {do: move_away_from_target, target_distance: self.optimal_range}
            - name: Attack At Range
              sequence:
                - cond: distance_to_target >= self.min_range
                - cond: distance_to_target <= self.attack_range || has_ready_far_ability
                - selector:
                    - sequence:
                        - cond: has_ready_conditional_ability
                        - act: {do: use_conditional_ability}
                    - act: {do: use_weighted_ability}
            - name: Approach Target
              sequence:
                - cond: distance_to_target > self.attack_range
                - act: {do: move_to_target, stop_distance: self.optimal_range}
    - name: Acquire Target
      sequence:
        - cond: self.aggro_on_sight
        - cond: "!has_valid_target"
        - cond: enemy_in_range(self.aggro_range)
        - act: {do: set_target_nearest_enemy}
    - name: Idle Behavior
      selector:
        - name: Patrol
          sequence:
            - cond: self.patrol.type != 'stationary'
            - act: {do: patrol}
        - act: {do: idle}
