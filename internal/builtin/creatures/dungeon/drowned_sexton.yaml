format: instinct/creature
schema_version: 1
id: drowned_sexton
extends: belfry_sworn
name: The Drowned Sexton
description: The boss of the belfry. Each of its threats has one answer, given beside it.
venery_category: undead
stats: {max_hp: 30000, move_speed: 6, attack_range: 4}
abilities:
  - {id: strike, damage: [110, 140], apply: waterlogged}
effects:
  # The other tank takes over, until the stacks have run out.
  - {id: waterlogged, duration_s: 6, max_stacks: 10, tick_damage: 4, modifiers: {damage_taken: 1.1}}
ai:
  behavior_tree: boss_phased
  params: {enrage_timer: 190, leash_range: 70}
  aggro_range: 14
phases:
  phase_list:
    - id: vigil
    # Kill the ringers: nothing hurts it while they live.
    - id: ringers
      trigger: {hp_percent: 60}
      gate: true
      invulnerable: true
      transition:
        invulnerable: true
        animation: pull_rope
        dialogue: To the ropes, all of you.
        duration: 2
        adds:
          - {creature: bell_ringer, count: 2, at: [-6, 9]}
          - {creature: bell_ringer, count: 2, at: [-6, -9]}
    - id: high_water
      trigger: {adds_killed: true}
      stat_modifiers: {damage: 1.2}
      transition: {animation: roar, dialogue: Then let the water have it., duration: 2}
mechanics:
  # Step out of it.
  - {id: falling_bell, first_s: 6, every_s: 12, cast_s: 2, damage: 700, radius: 5, aim: ground, target: random_enemy}
  # Interrupt it: it fills the room.
  - {id: death_knell, phases: [vigil, high_water], first_s: 10, every_s: 18, cast_s: 2.5, damage: 550, radius: 60, interruptible: true}
  # Turn to each one, or they heal it until it enrages.
  - {id: call_bearer, phases: [high_water], first_s: 4, every_s: 20, adds: [{creature: water_bearer, at: [0, 10]}]}
