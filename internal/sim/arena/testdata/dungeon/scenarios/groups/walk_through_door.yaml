format: instinct/scenario
world: combat
description: They pass a narrow door, there and back.
duration_s: 21
obstacles: [{at: [20, 51], size: [2, 100]}, {at: [20, -51], size: [2, 100]}]
spawns:
  - {creature: grunt, id: a, at: [0, 0], group: pack, patrol: {type: waypoints, points: [[40, 0], [0, 0]], pause_s: 1}}
  - {creature: grunt, id: b, at: [0, -8], group: pack}
expect:
  - {value: agents.a.at.0, gt: -1, lt: 10}
  - {value: agents.b.at.0, gt: -1, lt: 10}
