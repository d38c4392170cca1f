format: instinct/scenario
world: combat
description: A pack sets the threat of damage and of healing.
duration_s: 1
spawns: [{creature: post, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [20, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: post, amount: 100}, {at_s: 0.5, do: heal, by: bob, target: ann, amount: 10}]
expect:
  - {value: agents.post.threat, eq: {ann: 200, bob: 30}}
