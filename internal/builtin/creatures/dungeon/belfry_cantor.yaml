format: instinct/creature
schema_version: 1
id: belfry_cantor
extends: belfry_sworn
name: Belfry Cantor
description: A healer. Its hymn takes long enough to interrupt.
stats: {max_hp: 1500, attack_range: 18}
abilities:
  - {id: strike, damage: [20, 30]}
  - {id: hymn, heal: 600, target: lowest_hp_ally, range: 25, cast_s: 2.5, cooldown_s: 6, interruptible: true}
ai:
  behavior_tree: support
  params: {heal_below_percent: 75}
