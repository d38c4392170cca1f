format: instinct/scenario
world: combat
description: A taunt gives the table's top value, with no multiplier, and holds for 3 s.
duration_s: 6
spawns: [{creature: post, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [0, 2], threat_multiplier: 5}, {id: cat, at: [0, 20]}]
script:
  - {at_s: 0, do: damage, by: ann, target: post, amount: 1000}
  - {at_s: 0.5, do: damage, by: cat, target: post, amount: 1200}
  - {at_s: 1, do: taunt, by: bob, target: post}
  - {at_s: 2, do: damage, by: ann, target: post, amount: 5000}
expect:
  - {value: agents.post.threat.bob, eq: 1200}
  - {event: target, target: bob, between_s: [1, 1.1]}
  - {event: target, target: ann, between_s: [4, 4.1]}
  - {event: target, count: {min: 3, max: 3}}
