format: instinct/creature
schema_version: 1
id: sluice_keeper
name: The Sluice Keeper
description: A boss for two or three. It hides behind its eels at 60 %, then floods the lock until one side is dead.
venery_category: drowned
stats: {max_hp: 6000, move_speed: 5, attack_range: 4}
data: {loot_table: sluice_keeper}
abilities:
  - {id: boathook, damage: [35, 45]}
  - {id: chain_sweep, damage: 30, radius: 7, cast_s: 1.5, cooldown_s: 10}
ai:
  behavior_tree: boss_phased
  params: {enrage_timer: 120, leash_range: 50}
  ability_weights: {boathook: 3, chain_sweep: 1}
phases:
  phase_list:
    - id: low_water
    - id: eels
      trigger: {hp_percent: 60}
      gate: true
      stat_modifiers: {damage_taken: 0.25}
      transition:
        invulnerable: true
        animation: turn_wheel
        dialogue: Up, my dears. Supper has come to us.
        duration: 3
        adds: [{creature: lock_eel, count: 3}]
    - id: flood
      trigger: {adds_killed: true, time_s: 45}
      enable_abilities: [chain_sweep]
      stat_modifiers: {damage: 1.3, move_speed: 1.2}
      transition: {animation: break_gate, dialogue: Then we all go under., duration: 2}
mechanics:
  - {id: surge, phases: [flood], first_s: 4, every_s: 15, cast_s: 2, damage: 80, radius: 10}
