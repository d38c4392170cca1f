format: instinct/creature
schema_version: 1
id: bell_ringer
extends: belfry_sworn
name: Bell Ringer
description: The Sexton's add. Left alive, it rings a peal that hurts the whole room.
stats: {max_hp: 1000}
abilities:
  - {id: strike, damage: [30, 40]}
  - {id: peal, damage: 25, radius: 40, cooldown_s: 6}
