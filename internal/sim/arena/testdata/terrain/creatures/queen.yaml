format: instinct/creature
id: queen
extends: grunt
reactions: [{event: spawn, steps: [{do: summon, creature: drone, count: 1000}]}]
