format: instinct/creature
id: acolyte
description: A healer that shoots.
extends: priest
stats: {attack_range: 15}
