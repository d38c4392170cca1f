format: instinct/creature
schema_version: 1
id: south_wind
extends: wind_rider
name: The South Wind
description: It leaves whirls of hot sand.
places: {corner: [-9, -9]}
mechanics:
  - {id: sand, target: random_enemy, aim: ground, radius: 3, damage: 50, lasts_s: 8, first_s: 12, every_s: 15}
