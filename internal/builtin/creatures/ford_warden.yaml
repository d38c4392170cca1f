format: instinct/creature
schema_version: 1
id: ford_warden
name: Ford Warden
description: A village guard. It picks no fight by itself, but calls the watch when it is struck.
faction: villagers
venery_category: watch
stats: {max_hp: 900}
abilities:
  - {id: halberd, damage: [30, 40]}
  - {id: challenge, damage: 10, taunt: true, cooldown_s: 10}
ai:
  behavior_tree: melee_aggressive
  params: {aggro_on_sight: false, call_for_help: true, help_range: 30}
  disengage_after_secs: 20
