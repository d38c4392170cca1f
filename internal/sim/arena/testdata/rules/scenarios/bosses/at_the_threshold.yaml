format: instinct/scenario
world: combat
description: A threshold triggers at its value, and not above.
duration_s: 5
spawns: [{creature: tyrant, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: tyrant, amount: 399}, {at_s: 2, do: damage, by: ann, target: tyrant, amount: 1}]
expect:
  - {event: dialogue, between_s: [2, 2.1]}
  - {event: dialogue, count: {min: 1, max: 1}}
