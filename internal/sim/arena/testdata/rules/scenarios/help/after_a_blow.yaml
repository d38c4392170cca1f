format: instinct/scenario
world: combat
description: A fight that begins with a blow has its call too, once.
duration_s: 3
spawns:
  - {creature: grunt, id: a, at: [0, 0], params: {call_for_help: true, aggro_on_sight: false}}
  - {creature: grunt, id: b, at: [-10, 0]}
players: [{id: ann, at: [20, 0]}]
script: [{at_s: 1, do: damage, by: ann, target: a, amount: 1}, {at_s: 2, do: damage, by: ann, target: a, amount: 1}]
expect:
  - {event: help, agent: b, between_s: [1, 1.1]}
  - {event: help, count: {min: 1, max: 1}}
  - {value: agents.b.target, eq: ann}
