format: instinct/creature
schema_version: 1
id: east_wind
extends: wind_rider
name: The East Wind
description: Its lightning goes for the nearest, and grows as it jumps.
places: {corner: [9, -9]}
mechanics:
  - {id: lightning, target: {by: nearest}, damage: 60, chain: {jumps: 2, range: 8, factor: 1.5}, first_s: 8, every_s: 12}
