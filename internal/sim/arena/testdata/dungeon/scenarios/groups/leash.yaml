format: instinct/scenario
world: combat
description: When one leashes, all evade.
duration_s: 8
spawns:
  - {creature: tethered, id: a, at: [0, 0], group: pack}
  - {creature: grunt, id: b, at: [0, -4], group: pack}
players: [{id: ann, at: [30, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: b, amount: 100}]
expect:
  - {event: evade, between_s: [2, 2.4], count: {min: 2, max: 2}}
  - {event: evade, count: {min: 2, max: 2}}
  - {value: agents.b.hp, eq: 1000}
  - {value: agents.a.at.0, gt: -0.6, lt: 0.6}
  - {value: agents.a.at.1, gt: -0.6, lt: 0.6}
  - {value: agents.b.at.0, gt: -0.6, lt: 0.6}
  - {value: agents.b.at.1, gt: -4.6, lt: -3.4}
