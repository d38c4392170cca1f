format: instinct/creature
schema_version: 1
id: north_wind
extends: wind_rider
name: The North Wind
description: Its hailstone is shared among all who stand under it.
places: {corner: [9, 9]}
mechanics:
  - {id: hailstone, target: {where: "!subject.is_target", by: random, or: current}, aim: ground, radius: 3, cast_s: 4.5, damage: "2850 / targets_hit", first_s: 6, every_s: 9}
