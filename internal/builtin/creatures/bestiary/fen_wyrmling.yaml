format: instinct/creature
schema_version: 1
id: fen_wyrmling
name: Wyrmling
description: One of the Fen Wyrm's brood.
stats: {max_hp: 350, move_speed: 7}
abilities:
  - {id: nip, damage: [20, 30]}
ai: {behavior_tree: melee_aggressive}
