format: instinct/creature
id: drone
extends: grunt
reactions: [{event: spawn, steps: [{do: summon, creature: grunt, count: 1000}]}]
