format: instinct/creature
schema_version: 1
id: lye_thrower
name: Lye Thrower
description: It keeps its distance and throws. Its large pot takes long enough to interrupt.
faction: saltworks
venery_category: humanoid
stats: {max_hp: 1400, move_speed: 4.5, attack_range: 20}
abilities:
  - {id: lye, damage: [40, 55]}
  - {id: lye_pot, damage: 250, cast_s: 2.5, cooldown_s: 10, target: random_enemy, interruptible: true}
ai:
  behavior_tree: ranged_kite
  params: {flee_at_hp_percent: 0}
  aggro_range: 14
