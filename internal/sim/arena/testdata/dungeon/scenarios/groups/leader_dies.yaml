format: instinct/scenario
world: combat
description: The rest keep the route of a dead member.
duration_s: 30
spawns:
  - {creature: grunt, id: a, at: [0, 0], group: pack, patrol: {type: waypoints, points: [[60, 0]]}}
  - {creature: grunt, id: b, at: [0, -4], group: pack}
players: [{id: ann, at: [10, 5]}]
script: [{at_s: 2, do: damage, by: ann, target: a, amount: 1000}, {at_s: 4, do: leave, by: ann}]
expect:
  - {value: agents.b.at.0, gt: 59.4, lt: 60.6}
  - {value: agents.b.at.1, gt: -4.6, lt: -3.4}
