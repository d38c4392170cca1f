format: instinct/behavior
schema_version: 1
id: sentry
name: Sentry
version: 1
vocabulary: combat
kind: bt
description: A guard to sneak past. It patrols, looks into noises, fights what it sees, searches for what it loses, and goes back to its post.
notes:
  - Set ai.sight_deg, or it sees all round, and ai.forget_s, or it never loses a target. A spawn's facing_deg says where it looks.
  - It looks about by turning once round, so it sees whoever hides in the open behind it.
  - After a search it evades. After a noise it just walks back, or goes on with its patrol.
params:
  aggro_on_sight:
    default: true
    description: Whether it attacks an enemy that it sees. If not, it waits to be struck.
  call_for_help:
    default: false
    description: Whether it brings its neighbours into a fight as that starts.
  help_range:
    default: 15
    unit: m
    min: 0
    max: 10000
    description: How far its call for help carries.
  search_s:
    default: 4
    unit: s
    min: 0
    max: 86400
    description: How long it looks about where it heard a noise or lost a target.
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
    - name: Investigate
      sequence:
        - cond: has_lead
        - act: {do: investigate, for_s: self.search_s}
    - name: Idle Behavior
      selector:
        - name: Patrol
          sequence:
            - cond: self.patrol.type != 'stationary'
            - act: {do: patrol}
        - act: {do: return_to_post}
        - act: {do: idle}
