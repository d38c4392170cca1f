format: instinct/scenario
world: combat
description: Only with call_for_help does the neighbour come.
duration_s: 3
spawns:
  - {creature: grunt, id: a, at: [0, 0]}
  - {creature: grunt, id: a2, at: [-10, 0]}
  - {creature: grunt, id: b, at: [0, 100], params: {call_for_help: true}}
  - {creature: grunt, id: b2, at: [-10, 100]}
players: [{id: ann, at: [10, 0]}, {id: bob, at: [10, 100]}]
expect:
  - {value: agents.a2.target, eq: null}
  - {value: agents.b2.target, eq: bob}
