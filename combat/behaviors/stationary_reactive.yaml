format: instinct/behavior
schema_version: 1
id: stationary_reactive
name: Stationary Reactive
version: 1
vocabulary: combat
kind: bt
description: A sparring partner. Once struck it hits back at what it can reach, and never leaves its place.
notes:
  - It has no leash. Set ai.disengage_after_secs, so that it stops when its attackers do.
root:
  selector:
    - name: Death Handler
      sequence:
        - cond: self.hp <= 0
        - act: {do: die}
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
            - act: {do: idle}
    - act: {do: idle, play_ambient: true}
