format: instinct/scenario
world: combat
description: Outside attack_range it takes more than 130 %.
duration_s: 3
spawns: [{creature: post, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [0, 20]}]
script:
  - {at_s: 0, do: damage, by: ann, target: post, amount: 1000}
  - {at_s: 1, do: damage, by: bob, target: post, amount: 1300}
  - {at_s: 2, do: damage, by: bob, target: post, amount: 1}
expect:
  - {event: target, target: bob, between_s: [2, 2.1]}
  - {event: target, count: {min: 2, max: 2}}
