format: instinct/scenario
world: combat
description: On a tie it takes the earliest entry.
duration_s: 1
spawns: [{creature: post, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [20, 0]}]
script: [{at_s: 0, do: damage, by: bob, target: post, amount: 100}, {at_s: 0, do: damage, by: ann, target: post, amount: 100}]
expect:
  - {value: agents.post.target, eq: bob}
