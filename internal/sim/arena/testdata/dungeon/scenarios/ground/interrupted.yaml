format: instinct/scenario
world: combat
description: An interrupt clears the ground.
duration_s: 4
spawns: [{creature: bomber, at: [0, 0]}]
players: [{id: ann, at: [10, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: bomber, amount: 1}
  - {at_s: 1, do: interrupt, by: ann, target: bomber}
expect:
  - {event: interrupted, between_s: [1, 1.2]}
  - {value: agents.ann.hp, eq: 1000}
