format: instinct/creature
schema_version: 1
id: brine_cur
name: Brine Cur
description: A quick dog of the salt pans. One bark brings the rest of its pack.
faction: saltworks
venery_category: beast
stats: {max_hp: 900, move_speed: 7, attack_range: 3, attack_interval_s: 1.5}
abilities:
  - {id: bite, damage: [25, 35]}
ai:
  behavior_tree: melee_aggressive
  aggro_range: 12
  patrol: {type: wander, radius: 3, speed: 1.5}
