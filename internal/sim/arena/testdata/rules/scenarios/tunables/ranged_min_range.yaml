format: instinct/scenario
world: combat
description: It backs away only from a target that is nearer than min_range.
duration_s: 5
spawns: [{creature: archer, id: a, at: [0, 0]}, {creature: archer, id: b, at: [0, 100], params: {min_range: 4}}]
players: [{id: ann, at: [5, 0]}, {id: bob, at: [5, 100]}]
expect:
  - {value: agents.a.at.0, lt: -6.9}
  - {value: agents.b.at, eq: [0, 100]}
