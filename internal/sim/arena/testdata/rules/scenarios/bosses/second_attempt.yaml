format: instinct/scenario
world: combat
description: After a reset its transitions play again.
duration_s: 16
spawns: [{creature: tyrant, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [50, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: tyrant, amount: 400}
  - {at_s: 3, do: leave, by: ann}
  - {at_s: 12, do: damage, by: bob, target: tyrant, amount: 400}
expect:
  - {event: phase, name: second, count: {min: 2, max: 2}}
  - {event: spawn, kind: imp, count: {min: 4, max: 4}}
  - {event: dialogue, count: {min: 2, max: 2}}
