format: instinct/scenario
world: combat
description: A taunt's hold ends when the taunter goes.
duration_s: 3
spawns: [{creature: post, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [0, 2]}]
script:
  - {at_s: 0, do: damage, by: ann, target: post, amount: 1000}
  - {at_s: 1, do: taunt, by: bob, target: post}
  - {at_s: 2, do: leave, by: bob}
expect:
  - {event: target, target: ann, between_s: [2, 2.1]}
