format: instinct/scenario
world: combat
description: It does not walk to an ally that it would not heal.
duration_s: 5
spawns: [{creature: thrifty, at: [0, 0]}, {creature: post, at: [-30, 0]}]
players: [{id: ann, at: [12, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: post, amount: 500}]
expect:
  - {value: agents.thrifty.at, eq: [0, 0]}
