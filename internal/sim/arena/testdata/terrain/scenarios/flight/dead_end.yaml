format: instinct/scenario
world: combat
description: In a dead end it runs past its enemy.
duration_s: 20
obstacles: [{at: [-2, 0], size: [1, 6]}, {at: [3, 2.5], size: [10, 1]}, {at: [3, -2.5], size: [10, 1]}]
spawns: [{creature: coward, id: m, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 1, do: damage, by: ann, target: m, amount: 800}]
expect: [{event: evade}, {value: stuck, eq: []}]
