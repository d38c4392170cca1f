format: instinct/scenario
world: combat
description: One who has lost its target learns where that is from a member of its group who sees it.
duration_s: 12
obstacles: [{at: [15, 0], size: [1, 16]}]
spawns: [{creature: brute, id: a, at: [0, 0], group: pair}, {creature: brute, id: b, at: [22, 0], group: pair}]
players: [{id: ann, at: [10, 0]}]
script: [{at_s: 0.5, do: teleport, by: ann, to: [20, 0]}]
expect: [{event: damage, agent: a}]
