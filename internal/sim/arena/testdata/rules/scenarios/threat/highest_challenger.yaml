format: instinct/scenario
world: combat
description: Of several who could take the target, the highest does.
duration_s: 2
spawns: [{creature: post, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [0, 2]}, {id: cat, at: [0, 20]}]
script:
  - {at_s: 0, do: damage, by: ann, target: post, amount: 1000}
  - {at_s: 1, do: damage, by: bob, target: post, amount: 1350}
  - {at_s: 1, do: damage, by: cat, target: post, amount: 1400}
expect:
  - {value: agents.post.target, eq: cat}
  - {event: target, target: bob, count: {max: 0}}
