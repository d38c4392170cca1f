format: instinct/scenario
world: combat
description: One that is already fighting does not answer.
duration_s: 3
spawns: [{creature: grunt, id: a, at: [0, 0], params: {call_for_help: true}}, {creature: grunt, id: b, at: [-10, 0]}]
players: [{id: ann, at: [20, 0]}, {id: bob, at: [-22, 0]}]
script: [{at_s: 0.5, do: damage, by: ann, target: a, amount: 1}]
expect:
  - {event: help, count: {max: 0}}
  - {value: agents.b.threat, eq: {bob: 0}}
