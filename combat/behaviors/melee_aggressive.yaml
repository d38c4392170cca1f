format: instinct/behavior
schema_version: 1
id: melee_aggressive
name: Melee Aggressive
version: 1
vocabulary: combat
kind: bt
description: Attacks what it sees, closes in and fights at arm's length.
notes:
  - A conditional ability that is ready goes first. Otherwise one is drawn by ai.ability_weights.
  - A call for help reaches idle creatures of the same venery_category. They take the caller's target.
  - Drawn past its leash, it forgets its enemies, heals and walks home. Flight is not stopped by the leash.
params:
  aggro_on_sight:
    default: true
    description: Whether it attacks an enemy that it sees. If not, it waits to be struck.
  call_for_help:
    default: false
    description: Whether it brings its neighbours into a fight as that starts.
  flee_at_hp_percent:
    default: 0
    unit: "%"
    min: 0
    max: 100
    description: It runs away with this share of its hit points left, or less. 0 is never.
  help_range:
    default: 15
    unit: m
    min: 0
    max: 10000
    description: How far its call for help carries.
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
        - name: Combat Actions
          selector:
            - name: Conditional Ability
              sequence:
                - cond: has_ready_conditional_ability
                - act: {do: use_conditional_ability}
            - name: In Range Attack
              sequence:
                - cond: distance_to_target <= self.attack_range || has_ready_far_ability
                - act: {do: use_weighted_ability}
            - name: Chase Target
              sequence:
                - cond: distance_to_target > self.attack_range
                - act: {do: move_to_target, stop_distance: self.attack_range * 0.8}
    - name: Acquire Target
      sequence:
        - cond: self.aggro_on_sight
        - cond: "!has_valid_target"
        - cond: enemy_in_range(self.aggro_range)
        - selector:
            - name: Call For Help
              sequence:
                - cond: self.call_for_help == true
                - act: {do: alert_nearby_allies, range: self.help_range}
            - act: {do: noop}
        - act: {do: set_target_nearest_enemy}
    - name: Idle Behavior
      selector:
        - name: Patrol
          sequence:
            - cond: self.patrol.type != 'stationary'
            - act: {do: patrol}
        - act: {do: idle}
