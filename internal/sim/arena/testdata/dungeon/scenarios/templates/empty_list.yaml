format: instinct/scenario
world: combat
description: An empty list is replaced too.
duration_s: 5
spawns: [{creature: unarmed, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: unarmed, amount: 1}]
expect:
  - {value: agents.unarmed.target, eq: ann}
  - {event: ability, count: {max: 0}}
