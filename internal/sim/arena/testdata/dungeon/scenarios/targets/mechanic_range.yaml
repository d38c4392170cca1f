format: instinct/scenario
world: combat
description: A mechanic keeps to its range too.
duration_s: 30
spawns: [{creature: meteor, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bo, at: [0, 20]}]
script:
  - {at_s: 0, do: damage, by: ann, target: meteor, amount: 50}
  - {at_s: 0, do: damage, by: bo, target: meteor, amount: 1}
expect:
  - {event: mechanic, target: ann, count: {min: 8, max: 8}}
  - {event: mechanic, target: bo, count: {max: 0}}
