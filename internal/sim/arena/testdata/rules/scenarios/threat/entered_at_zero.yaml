format: instinct/scenario
world: combat
description: Sight, a pull and a call each enter an enemy at 0.
duration_s: 2
spawns:
  - {creature: grunt, id: a, at: [0, 0], params: {call_for_help: true}}
  - {creature: grunt, id: b, at: [-10, 0]}
  - {creature: brute, at: [0, 300]}
players: [{id: ann, at: [10, 0]}, {id: bob, at: [10, 300]}]
expect:
  - {value: agents.a.threat, eq: {ann: 0}}
  - {value: agents.b.threat, eq: {ann: 0}}
  - {value: agents.brute.threat, eq: {bob: 0}}
