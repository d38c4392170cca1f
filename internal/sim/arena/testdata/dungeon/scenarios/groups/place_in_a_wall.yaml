format: instinct/scenario
world: combat
description: A member whose place lies in a wall does not hold up the rest.
duration_s: 11
obstacles: [{at: [20, -7], radius: 4}]
spawns:
  - {creature: grunt, id: a, at: [0, 0], group: pack, patrol: {type: waypoints, points: [[20, 0], [20, 30]]}}
  - {creature: grunt, id: b, at: [0, -6], group: pack}
expect:
  - {value: agents.a.at.1, gt: 20, lt: 31}
  - {value: agents.b.at.1, gt: 18, lt: 31}
