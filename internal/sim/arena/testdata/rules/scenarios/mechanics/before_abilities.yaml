format: instinct/scenario
world: combat
description: A mechanic that is due goes before any ability.
duration_s: 5
spawns: [{creature: ritualist, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: ritualist, amount: 1}]
expect:
  - {event: mechanic, between_s: [0, 0]}
  - {event: ability, between_s: [0, 3.9], count: {max: 0}}
