format: instinct/scenario
world: combat
description: A stunned member evades with the rest.
duration_s: 14
spawns: [{creature: grunt, id: a, at: [0, 0], group: pack}, {creature: grunt, id: b, at: [0, -4], group: pack}]
players: [{id: ann, at: [20, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: a, amount: 1}
  - {at_s: 3, do: stun, by: ann, target: b, for_s: 60}
  - {at_s: 4, do: leave, by: ann}
expect:
  - {event: evade, agent: b, between_s: [4, 4.2]}
  - {value: agents.a.at.0, gt: -0.6, lt: 0.6}
  - {value: agents.a.at.1, gt: -0.6, lt: 0.6}
  - {value: agents.b.at.0, gt: -0.6, lt: 0.6}
  - {value: agents.b.at.1, gt: -4.6, lt: -3.4}
