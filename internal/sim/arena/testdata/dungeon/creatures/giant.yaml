format: instinct/creature
id: giant
description: It has ten times the hit points.
extends: grunt
stats: {max_hp: 10000}
