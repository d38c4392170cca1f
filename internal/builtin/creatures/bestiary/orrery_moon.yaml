format: instinct/creature
schema_version: 1
id: orrery_moon
name: Moon
description: An elemental that the Mad Orrerist calls for a while.
stats: {max_hp: 1500, attack_range: 40}
abilities:
  - {id: moonbeam, target: random_enemy, damage: [35, 45]}
ai: {behavior_tree: melee_aggressive}
