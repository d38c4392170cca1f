format: instinct/scenario
world: combat
description: An ability adds its own threat to that of its damage.
duration_s: 1
spawns: [{creature: post, at: [0, 0]}, {creature: guard, at: [2, 0]}]
expect:
  - {value: agents.post.threat.guard, eq: 100}
  - {value: agents.post.target, eq: guard}
