format: instinct/scenario
world: combat
description: Damage adds 1 threat a point, times the attacker's multiplier.
duration_s: 1
spawns: [{creature: post, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [0, 2], threat_multiplier: 2.5}]
script: [{at_s: 0, do: damage, by: ann, target: post, amount: 100}, {at_s: 0, do: damage, by: bob, target: post, amount: 100}]
expect:
  - {value: agents.post.threat, eq: {ann: 100, bob: 250}}
