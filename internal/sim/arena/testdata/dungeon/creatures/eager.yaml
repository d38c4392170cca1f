format: instinct/creature
id: eager
description: Its heal has a weight.
extends: acolyte
ai: {ability_weights: {mend: 1}}
