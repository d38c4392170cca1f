format: instinct/behavior
schema_version: 1
id: passive_flee
name: Passive Flee
version: 1
vocabulary: combat
kind: bt
description: Harmless. It runs from whoever hurts it, and calms down 35 m away.
notes:
  - Give it a wander patrol to have it roam between frights.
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
    - name: Flee
      sequence:
        - cond: has_valid_target
        - selector:
            - name: Flee Done
              sequence:
                - cond: distance_to_target > 35
                - act: {do: drop_threat}
            - act: {do: flee}
    - name: Idle Behavior
      selector:
        - name: Patrol
          sequence:
            - cond: self.patrol.type != 'stationary'
            - act: {do: patrol}
        - act: {do: idle}
