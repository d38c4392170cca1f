format: instinct/scenario
world: combat
description: Each spawn can have its own route.
duration_s: 6
spawns:
  - {creature: walker, id: a, at: [0, 0], patrol: {type: waypoints, points: [[0, -20]]}}
  - {creature: walker, id: b, at: [0, 0]}
  - {creature: walker, id: c, at: [0, 5], patrol: {type: stationary}}
expect:
  - {value: agents.a.at.0, gt: -0.6, lt: 0.6}
  - {value: agents.a.at.1, gt: -20.6, lt: -19.4}
  - {value: agents.b.at.0, gt: 29.4, lt: 30.6}
  - {value: agents.b.at.1, gt: -0.6, lt: 0.6}
  - {value: agents.c.at, eq: [0, 5]}
