format: instinct/scenario
world: combat
description: With no target it takes the highest entry, however small its lead.
duration_s: 1
spawns: [{creature: post, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [20, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: post, amount: 100}, {at_s: 0, do: damage, by: bob, target: post, amount: 101}]
expect:
  - {event: target, target: bob, between_s: [0, 0]}
  - {event: target, count: {min: 1, max: 1}}
