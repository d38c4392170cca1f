format: instinct/scenario
world: combat
description: To heal a fighter is to join its fight.
duration_s: 4
spawns: [{creature: grunt, id: grunt, at: [0, 0]}, {creature: priest, id: priest, at: [-22, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 1, do: damage, by: ann, target: grunt, amount: 300}]
expect: [{event: target, agent: priest, target: ann}]
