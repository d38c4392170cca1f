format: instinct/scenario
world: combat
description: With any tree, it goes to where it last saw its target, and not round the wall.
duration_s: 3
obstacles: [{at: [10, 10], size: [30, 1]}]
spawns: [{creature: brute, id: brute, at: [0, 0]}]
players: [{id: ann, at: [9, 0]}]
script: [{at_s: 0.5, do: teleport, by: ann, to: [12, 14]}]
expect: [{value: agents.brute.at, eq: [9, 0]}, {value: agents.brute.target, eq: ann}]
