format: instinct/scenario
world: combat
description: A pack sets the leads that win the target.
duration_s: 5
spawns: [{creature: post, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [0, 2]}, {id: cat, at: [20, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: post, amount: 100}
  - {at_s: 1, do: damage, by: bob, target: post, amount: 150}
  - {at_s: 2, do: damage, by: bob, target: post, amount: 1}
  - {at_s: 3, do: damage, by: cat, target: post, amount: 302}
  - {at_s: 4, do: damage, by: cat, target: post, amount: 1}
expect:
  - {event: target, target: bob, between_s: [2, 2.1]}
  - {event: target, target: cat, between_s: [4, 4.1]}
  - {event: target, count: {min: 3, max: 3}}
