format: instinct/creature
schema_version: 1
id: toll_bandit
name: Toll Bandit
description: Walks a stretch of road, robs villagers, and runs when a fight goes badly.
hostile_to: [villagers]
venery_category: outlaw
stats: {max_hp: 400, move_speed: 5.5}
abilities:
  - {id: cudgel, damage: [18, 24]}
  - {id: low_blow, damage: 45, cooldown_s: 15}
ai:
  behavior_tree: melee_aggressive
  params: {call_for_help: true, flee_at_hp_percent: 20}
  patrol: {type: waypoints, points: [[-20, 0], [20, 0]], speed: 1.5, pause_s: 4}
  ability_conditions:
    - {ability: low_blow, when: target.hp_percent < 50}
