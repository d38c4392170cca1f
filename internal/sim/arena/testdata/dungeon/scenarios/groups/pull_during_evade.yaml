format: instinct/scenario
world: combat
description: A member that was still on its way home joins a new pull.
duration_s: 14
spawns: [{creature: grunt, id: a, at: [0, 0], group: pack}, {creature: plodder, id: b, at: [0, -4], group: pack}]
players: [{id: ann, at: [9, 0]}, {id: bo, at: [-2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: a, amount: 1}
  - {at_s: 4, do: leave, by: ann}
  - {at_s: 6, do: damage, by: bo, target: a, amount: 10}
expect:
  - {event: reset, agent: b, between_s: [7, 9]}
  - {value: agents.b.target, eq: bo}
  - {event: evade, count: {min: 2, max: 2}}
