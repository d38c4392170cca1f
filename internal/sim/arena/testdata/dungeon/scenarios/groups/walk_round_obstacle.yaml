format: instinct/scenario
world: combat
description: They go round an obstacle and meet again.
duration_s: 20
obstacles: [{at: [20, 0], radius: 6}]
spawns:
  - {creature: grunt, id: a, at: [0, 2], group: pack, patrol: {type: waypoints, points: [[40, 2]]}}
  - {creature: grunt, id: b, at: [0, -2], group: pack}
expect:
  - {value: agents.a.at.0, gt: 39.4, lt: 40.6}
  - {value: agents.a.at.1, gt: 1.4, lt: 2.6}
  - {value: agents.b.at.0, gt: 39.4, lt: 40.6}
  - {value: agents.b.at.1, gt: -2.6, lt: -1.4}
