format: instinct/scenario
world: combat
description: They keep formation, at the pace of the slowest.
duration_s: 10
spawns:
  - {creature: grunt, id: a, at: [0, 0], group: pack, patrol: {type: waypoints, points: [[40, 0], [0, 0]]}}
  - {creature: plodder, id: b, at: [0, -4], group: pack}
expect:
  - {value: agents.a.at.0, gt: 19.4, lt: 20.6}
  - {value: agents.a.at.1, gt: -0.6, lt: 0.6}
  - {value: agents.b.at.0, gt: 19.4, lt: 20.6}
  - {value: agents.b.at.1, gt: -4.6, lt: -3.4}
