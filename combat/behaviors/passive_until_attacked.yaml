format: instinct/behavior
schema_version: 1
id: passive_until_attacked
name: Passive Until Attacked
version: 1
vocabulary: combat
kind: bt
description: Starts no fight, but answers a blow. Badly hurt, it can run instead.
notes:
  - It has no branch for conditional abilities, so it starts one only with its target in reach.
  - In flight it calms down 35 m from its attacker, or turns home at its leash.
params:
  flee_at_hp_percent:
    default: 0
    unit: "%"
    min: 0
    max: 100
    description: It runs away with this share of its hit points left, or less. 0 is never.
root:
  selector:
    - name: Death Handler
      sequence:
        - cond: self.hp <= 0
        - act: {do: die}
    - name: Leash Handler
      sequence:
        - cond: distance_to_spawn > self.leash_range
        - act: {do: reset_to_spawn, clear_threat: true, heal_to_full: true}
    - name: Flee When Hurt
      sequence:
        - cond: has_valid_target
        - cond: self.hp_percent <= self.flee_at_hp_percent
        - selector:
            - name: Flee Done
              sequence:
                - cond: distance_to_target > 35
                - act: {do: drop_threat}
            - act: {do: flee}
    - name: Fight Back
      sequence:
        - cond: has_valid_target
        - name: Combat Actions
          selector:
            - name: In Range Attack
              sequence:
                - cond: distance_to_target <= self.attack_range || has_ready_far_ability
                - act: {do: use_weighted_ability}
            - name: Chase Target
              sequence:
                - cond: distance_to_target > self.attack_range
                - act: {do: move_to_target, stop_distance: self.attack_range * 0.8}
    - name: Idle Behavior
      selector:
        - name: Patrol
          sequence:
            - cond: self.patrol.type != 'stationary'
            - act: {do: patrol}
        - act: {do: idle}
