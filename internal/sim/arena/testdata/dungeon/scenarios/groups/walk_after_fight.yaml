format: instinct/scenario
world: combat
description: After a fight they go home together, and walk on.
duration_s: 30
spawns:
  - {creature: grunt, id: a, at: [0, 0], group: pack, patrol: {type: waypoints, points: [[60, 0]]}}
  - {creature: grunt, id: b, at: [0, -4], group: pack}
players: [{id: ann, at: [10, 20]}]
script: [{at_s: 2, do: damage, by: ann, target: a, amount: 10}, {at_s: 7, do: leave, by: ann}]
expect:
  - {event: reset, count: {min: 2, max: 2}}
  - {value: agents.a.at.0, gt: 59.4, lt: 60.6}
  - {value: agents.a.at.1, gt: -0.6, lt: 0.6}
  - {value: agents.b.at.0, gt: 59.4, lt: 60.6}
  - {value: agents.b.at.1, gt: -4.6, lt: -3.4}
