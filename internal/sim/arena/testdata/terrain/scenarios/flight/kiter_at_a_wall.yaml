format: instinct/scenario
world: combat
description: A kiter with its back to a wall uses the room beside it.
duration_s: 8
obstacles: [{at: [-1, 0], size: [1, 60]}]
spawns: [{creature: archer, id: m, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
expect: [{value: agents.m.at.1, gt: 11}, {event: damage, agent: m}, {value: agents.m.activity, eq: use_weighted_ability}]
