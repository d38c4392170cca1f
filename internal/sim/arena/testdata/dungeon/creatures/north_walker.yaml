format: instinct/creature
id: north_walker
description: It replaces a list without ids.
extends: walker
ai: {patrol: {points: [[0, 20]]}}
