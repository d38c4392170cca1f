format: instinct/creature
schema_version: 1
id: moss_ox
name: Moss Ox
description: Grazes in peace, gores whoever strikes it, and bolts when it is badly hurt.
faction: wildlife
venery_category: cattle
stats: {max_hp: 800, move_speed: 6, attack_interval_s: 2.5}
abilities:
  - {id: gore, damage: [35, 50]}
  - {id: trample, damage: 30, radius: 4, cast_s: 1, cooldown_s: 10}
ai:
  behavior_tree: passive_until_attacked
  params: {flee_at_hp_percent: 25}
  leash_range: 60
  patrol: {type: wander, radius: 6, speed: 0.8, pause_s: 8}
