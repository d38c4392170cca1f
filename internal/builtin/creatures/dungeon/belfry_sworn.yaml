format: instinct/creature
schema_version: 1
id: belfry_sworn
abstract: true
description: What all who serve the drowned belfry have in common.
faction: belfry
venery_category: humanoid
stats: {max_hp: 1800, move_speed: 5, attack_range: 3}
abilities:
  - {id: strike, damage: [50, 70]}
ai:
  behavior_tree: melee_aggressive
  aggro_range: 12
