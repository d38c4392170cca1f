format: instinct/creature
schema_version: 1
id: hex_verger
name: Verger
description: One of the Hex Abbot's two guards.
stats: {max_hp: 3500, move_speed: 6}
abilities:
  - {id: rod, damage: [50, 70]}
  - {id: censer, damage: [90, 110], cooldown_s: [8, 12]}
ai: {behavior_tree: melee_aggressive, leash_range: 100}
