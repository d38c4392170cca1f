format: instinct/creature
schema_version: 1
id: reed_slinger
name: Reed Slinger
description: A marsh poacher who keeps out of reach, and slings stones as it goes.
venery_category: outlaw
stats: {max_hp: 260, move_speed: 5, attack_range: 22}
abilities:
  - {id: stone, damage: [14, 20]}
ai:
  behavior_tree: ranged_kite
  params: {min_range: 7, optimal_range: 14, kite_speed_multiplier: 1.2}
  aggro_range: 18
  attack_while_moving: true
