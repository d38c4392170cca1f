format: instinct/scenario
world: combat
description: It leaves two enemies sideways.
duration_s: 3
spawns: [{creature: coward, id: m, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [-6, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: m, amount: 800}, {at_s: 0, do: damage, by: bob, target: m, amount: 1}]
expect: [{value: agents.m.at.0, gt: -4, lt: 4}, {value: agents.m.at.1, gt: 13}]
