format: instinct/scenario
world: combat
description: A heal on someone unhurt makes no event and no threat.
duration_s: 1
spawns: [{creature: post, at: [0, 0]}]
players: [{id: ann, at: [20, 0]}, {id: bob, at: [22, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: post, amount: 100}, {at_s: 0.5, do: heal, by: bob, target: ann, amount: 500}]
expect:
  - {event: heal, count: {max: 0}}
  - {value: agents.post.threat, eq: {ann: 100}}
