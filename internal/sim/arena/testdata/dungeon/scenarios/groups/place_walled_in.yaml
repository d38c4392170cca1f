format: instinct/scenario
world: combat
description: A member whose place cannot be reached stays with the rest.
duration_s: 10
obstacles:
  - {at: [30, 8], size: [18, 2]}
  - {at: [30, -8], size: [18, 2]}
  - {at: [22, 0], size: [2, 18]}
  - {at: [38, 0], size: [2, 18]}
spawns:
  - {creature: grunt, id: a, at: [0, 14], group: pack, patrol: {type: waypoints, points: [[30, 14]]}}
  - {creature: grunt, id: b, at: [0, 4], group: pack}
expect:
  - {value: agents.a.at.0, gt: 29.4, lt: 30.6}
  - {value: agents.a.at.1, gt: 13.4, lt: 14.6}
  - {value: agents.b.at.0, gt: 20, lt: 40}
