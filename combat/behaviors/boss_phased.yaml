format: instinct/behavior
schema_version: 1
id: boss_phased
name: Boss Phased
version: 1
vocabulary: combat
kind: bt
description: A boss. It fights in phases, summons adds between them, and runs mechanics on timers.
notes:
  - The creature file gives the phases, in phases.phase_list, and the mechanics.
  - A phase starts on hit points, time, the end of a mechanic or the death of the adds. It can change abilities and stats.
  - A mechanic that is due goes before any ability.
  - Adds start with a copy of the boss's threat table, and vanish when it resets or dies.
  - The enrage timer puts a limit on the length of a fight.
params:
  enrage_damage_multiplier:
    default: 5
    min: 0
    max: 1000000
    description: The factor on its damage once it is enraged.
  enrage_timer:
    default: 0
    unit: s
    min: 0
    max: 86400
    description: How long a fight lasts before it enrages. 0 is never.
  leash_range:
    default: 100
    unit: m
    min: 0.1
    max: 10000000
    description: Whoever is farther than this from its spawn is out of the fight.
  reset_delay:
    default: 5
    unit: s
    min: 0
    max: 86400
    description: How long it waits with no enemy left before it resets.
root:
  selector:
    - name: Death Handler
      sequence:
        - cond: self.hp <= 0
        - cond: "!is_in_transition"
        - act: {do: boss_death, announce_kill: true, drop_loot: true, play_death_animation: true}
    - name: Phase Transition
      memory: true
      sequence:
        - cond: should_transition_phase
        - act: {do: begin_phase_transition, set_invulnerable: current_phase.transition.invulnerable}
        - name: Transition Sequence
          memory: true
          sequence:
            - act: {do: play_animation, animation: {expr: current_phase.transition.animation}}
            - act: {do: boss_dialogue, text: {expr: current_phase.transition.dialogue}}
            - act: {do: spawn_transition_adds}
            - act: {do: wait, duration: current_phase.transition.duration}
        - act: {do: complete_phase_transition}
    - name: In Transition
      sequence:
        - cond: is_in_transition
        - act: {do: wait, duration: 0.1}
    - name: Mechanic Execution
      sequence:
        - cond: has_active_mechanic
        - act: {do: execute_mechanic}
    - name: Boss Combat
      sequence:
        - cond: has_valid_target
        - act: {do: apply_phase_modifiers}
        - name: Combat Actions
          selector:
            - name: Phase Mechanics
              sequence:
                - cond: should_trigger_mechanic
                - act: {do: trigger_mechanic}
            - name: Conditional Ability
              sequence:
                - cond: has_ready_conditional_ability_for_phase
                - act: {do: use_conditional_ability}
            - name: Phase Attack
              sequence:
                - cond: distance_to_target <= self.attack_range || has_ready_far_ability
                - act: {do: use_phase_ability}
            - name: Chase
              sequence:
                - cond: distance_to_target > self.attack_range
                - act: {do: move_to_target}
    - name: Acquire Target
      sequence:
        - cond: "!has_valid_target"
        - cond: threat_table_not_empty
        - act: {do: set_target_highest_threat}
    - name: Reset No Threat
      sequence:
        - cond: threat_table_empty
        - cond: time_since_combat > self.reset_delay
        - act: {do: reset_boss, heal_to_full: true, reset_phase: true}
    - act: {do: boss_idle}
