format: instinct/scenario
world: combat
description: An attack is not ready through a wall.
duration_s: 5
obstacles: [{at: [1, 0], size: [0.5, 6]}]
spawns: [{creature: post, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: post, amount: 1}]
expect:
  - {value: agents.post.target, eq: ann}
  - {event: ability, count: {max: 0}}
