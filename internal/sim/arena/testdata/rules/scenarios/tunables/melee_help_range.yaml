format: instinct/scenario
world: combat
description: A call carries as far as help_range, 15 m by default.
duration_s: 3
spawns:
  - {creature: grunt, id: a, at: [0, 0], params: {call_for_help: true}}
  - {creature: grunt, id: a2, at: [-16, 0]}
  - {creature: grunt, id: b, at: [0, 100], params: {call_for_help: true, help_range: 17}}
  - {creature: grunt, id: b2, at: [-16, 100]}
players: [{id: ann, at: [10, 0]}, {id: bob, at: [10, 100]}]
expect:
  - {value: agents.a2.target, eq: null}
  - {value: agents.b2.target, eq: bob}
