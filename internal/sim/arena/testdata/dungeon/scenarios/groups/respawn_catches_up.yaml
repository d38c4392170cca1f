format: instinct/scenario
world: combat
description: One that returns walks after its group.
duration_s: 40
spawns:
  - {creature: grunt, id: a, at: [0, 0], group: pack, patrol: {type: waypoints, points: [[60, 0]]}}
  - {creature: grunt, id: b, at: [0, -4], group: pack, respawn_s: 15}
players: [{id: ann, at: [10, 5]}]
script: [{at_s: 2, do: damage, by: ann, target: b, amount: 1000}, {at_s: 4, do: leave, by: ann}]
expect:
  - {value: agents.a.at.0, gt: 59.4, lt: 60.6}
  - {value: agents.a.at.1, gt: -0.6, lt: 0.6}
  - {value: agents.b.at.0, gt: 59.4, lt: 60.6}
  - {value: agents.b.at.1, gt: -4.6, lt: -3.4}
