format: instinct/creature
schema_version: 1
id: west_wind
extends: wind_rider
name: The West Wind
description: Its rain soaks whoever it fights.
places: {corner: [-9, 9]}
abilities:
  - {id: gust, damage: [50, 70]}
