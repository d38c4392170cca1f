format: instinct/scenario
world: combat
description: It slides along a wall.
duration_s: 8
obstacles: [{at: [-3, 0], size: [1, 60]}]
spawns: [{creature: coward, id: m, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 1, do: damage, by: ann, target: m, amount: 800}]
expect: [{event: evade, between_s: [4, 6]}]
