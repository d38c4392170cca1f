format: instinct/scenario
world: combat
description: It stays in the fight with a target that it cannot reach.
duration_s: 10
obstacles: [{at: [30, 0], radius: 8}]
spawns: [{creature: post, at: [0, 0]}]
players: [{id: ann, at: [30, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: post, amount: 100}]
expect:
  - {event: evade, count: {max: 0}}
  - {value: agents.post.target, eq: ann}
  - {value: agents.post.at, eq: [0, 0]}
