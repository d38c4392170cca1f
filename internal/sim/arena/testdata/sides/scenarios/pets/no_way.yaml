format: instinct/scenario
world: combat
description: With no way to an owner who is beyond its leash, it is put there.
duration_s: 8
size_m: [200, 40]
obstacles: [{at: [10, 0], size: [1, 40]}]
spawns: [{creature: wolf, id: rex, at: [0, 2], owner: ann}]
players: [{id: ann, at: [0, 0]}]
script: [{at_s: 1, do: teleport, by: ann, to: [80, 0]}]
expect: [{value: agents.rex.at, eq: [80, 0]}]
