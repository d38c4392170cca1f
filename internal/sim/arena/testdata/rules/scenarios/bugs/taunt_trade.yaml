format: instinct/scenario
world: combat
description: Two tanks at 1000 trade ten taunts, and both are still at 1000.
duration_s: 42
spawns: [{creature: post, at: [0, 0]}]
players: [{id: ann, at: [2, 0], threat_multiplier: 5}, {id: bob, at: [0, 2], threat_multiplier: 5}]
script:
  - {at_s: 0, do: damage, by: ann, target: post, amount: 200}
  - {at_s: 0, do: damage, by: bob, target: post, amount: 200}
  - {at_s: 1, do: taunt, by: bob, target: post}
  - {at_s: 5, do: taunt, by: ann, target: post}
  - {at_s: 9, do: taunt, by: bob, target: post}
  - {at_s: 13, do: taunt, by: ann, target: post}
  - {at_s: 17, do: taunt, by: bob, target: post}
  - {at_s: 21, do: taunt, by: ann, target: post}
  - {at_s: 25, do: taunt, by: bob, target: post}
  - {at_s: 29, do: taunt, by: ann, target: post}
  - {at_s: 33, do: taunt, by: bob, target: post}
  - {at_s: 37, do: taunt, by: ann, target: post}
expect:
  - {value: agents.post.threat, eq: {ann: 1000, bob: 1000}}
  - {event: target, target: bob, count: {min: 5, max: 5}}
  - {event: target, target: ann, count: {min: 6, max: 6}}
