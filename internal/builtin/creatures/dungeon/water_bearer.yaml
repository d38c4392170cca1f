format: instinct/creature
schema_version: 1
id: water_bearer
extends: belfry_sworn
name: Water Bearer
description: The Sexton's late add. It restores its master with each pail that it has the time to pour.
stats: {max_hp: 700}
abilities:
  - {id: pour, heal: 1200, target: lowest_hp_ally, range: 40, cast_s: 6}
ai:
  behavior_tree: support
