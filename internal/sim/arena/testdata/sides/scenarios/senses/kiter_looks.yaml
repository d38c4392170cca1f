format: instinct/scenario
world: combat
description: One that keeps its distance also goes to where it last saw its target.
duration_s: 4
obstacles: [{at: [10, 0], size: [1, 40]}]
spawns: [{creature: poacher, at: [0, 0]}]
players: [{id: ann, at: [8, 0]}]
script: [{at_s: 0.5, do: teleport, by: ann, to: [14, 0]}]
expect: [{value: agents.poacher.at, eq: [8, 0]}]
