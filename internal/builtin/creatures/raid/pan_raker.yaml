format: instinct/creature
schema_version: 1
id: pan_raker
name: Pan Raker
description: A slow labourer whose wide swing gives fair warning.
faction: saltworks
venery_category: humanoid
stats: {max_hp: 2600, move_speed: 5, attack_range: 4}
abilities:
  - {id: rake, damage: [60, 80]}
  - {id: wide_swing, damage: 220, radius: 6, cast_s: 2, cooldown_s: 12}
ai:
  behavior_tree: melee_aggressive
  aggro_range: 12
  ability_weights: {rake: 2, wide_swing: 1}
