format: instinct/creature
schema_version: 1
id: belfry_archer
extends: belfry_sworn
name: Belfry Archer
description: It shoots from behind the guards, and now and then at someone else.
stats: {attack_range: 20}
abilities:
  - {id: strike, damage: [35, 50]}
  - {id: stray_arrow, damage: 120, cast_s: 1, cooldown_s: 8, target: random_enemy}
ai:
  behavior_tree: ranged_kite
  params: {flee_at_hp_percent: 0}
