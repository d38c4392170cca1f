format: instinct/creature
schema_version: 1
id: belfry_guard
extends: belfry_sworn
name: Belfry Guard
description: It walks the nave with a pike, whose sweep gives fair warning.
stats: {max_hp: 2400}
abilities:
  - {id: pike_sweep, damage: 200, radius: 5, cast_s: 2, cooldown_s: 12}
