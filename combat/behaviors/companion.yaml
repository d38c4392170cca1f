format: instinct/behavior
schema_version: 1
id: companion
name: Companion
version: 1
vocabulary: combat
kind: bt
description: A pet or a bodyguard. It follows its owner, and fights what the owner fights.
notes:
  - Give its spawn an owner. It shares the owner's side, and its home is wherever the owner is.
  - It turns to whatever its owner last aimed a blow at. Beyond its leash of the owner, it drops its fight and comes back.
  - If its owner dies or leaves, it finishes its fight and waits where the owner last was. With no owner it guards its spawn.
  - Set stats.regen_percent_per_s, or the evade after each fight heals it at once.
  - If it has a heal for lowest_hp_ally, that is drawn like any other ability.
params:
  aggro_on_sight:
    default: false
    description: Whether it also attacks any enemy that it sees.
  assist_owner:
    default: true
    description: Whether it attacks what its owner attacks.
  defend_owner:
    default: true
    description: Whether it attacks what goes for its owner.
  follow_distance:
    default: 2
    unit: m
    min: 0
    max: 10000
    description: How near to its owner it keeps outside a fight.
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
              act: {do: move_to_target}
    - name: Acquire Target
      sequence:
        - cond: self.aggro_on_sight
        - cond: enemy_in_range(self.aggro_range)
        - act: {do: set_target_nearest_enemy}
    - name: Idle Behavior
      selector:
        - act: {do: follow_owner, distance: self.follow_distance}
        - act: {do: idle}
