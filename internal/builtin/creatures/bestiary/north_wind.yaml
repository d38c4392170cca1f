format: instinct/creature
schema_version: 1
id: north_wind
extends: wind_rider
name: The North Wind
description: Its hailstone falls on the farthest, and is shared among all who stand under it.
places: {corner: [9, 9]}
mechanics:
  - {id: hailstone, target: {by: farthest}, aim: ground, radius: 3, cast_s: 4.5, damage: "2000 / targets_hit", first_s: 6, every_s: 9}
