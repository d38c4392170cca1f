format: instinct/scenario
world: combat
description: An ability can taunt.
duration_s: 5
spawns: [{creature: post, at: [0, 0]}, {creature: heckler, at: [12, 0]}]
players: [{id: ann, at: [0, 2]}]
script: [{at_s: 0, do: damage, by: ann, target: post, amount: 500}]
expect:
  - {value: agents.post.threat.heckler, eq: 500}
  - {value: agents.post.target, eq: heckler}
