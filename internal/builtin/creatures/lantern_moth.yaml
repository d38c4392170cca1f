format: instinct/creature
schema_version: 1
id: lantern_moth
name: Lantern Moth
description: Harmless. It drifts about, and darts off when it is hurt.
faction: wildlife
venery_category: insect
stats: {max_hp: 40, move_speed: 8}
ai:
  behavior_tree: passive_flee
  leash_range: 60
  patrol: {type: wander, radius: 8, speed: 1}
