format: instinct/creature
id: councillor
extends: idol
targets: {dead: {from: fallen, count: all}}
reactions: [{event: reset, steps: [{do: revive, target: dead}]}]
