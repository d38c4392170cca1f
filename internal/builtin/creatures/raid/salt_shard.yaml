format: instinct/creature
schema_version: 1
id: salt_shard
name: Salt Shard
description: A splinter that breaks off the Kiln Regent and fights on by itself.
faction: saltworks
venery_category: elemental
stats: {max_hp: 900, move_speed: 5, attack_range: 3}
abilities:
  - {id: cut, damage: [35, 50]}
ai:
  behavior_tree: melee_aggressive
