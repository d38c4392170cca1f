format: instinct/scenario
world: combat
description: It backs away at that share of its speed.
duration_s: 1
spawns: [{creature: archer, id: a, at: [0, 0]}, {creature: archer, id: b, at: [0, 100], params: {kite_speed_multiplier: 0.5}}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [2, 100]}]
script: [{at_s: 0, do: damage, by: ann, target: a, amount: 1}, {at_s: 0, do: damage, by: bob, target: b, amount: 1}]
expect:
  - {value: agents.a.at.0, gt: -5.1, lt: -4.4}
  - {value: agents.b.at.0, gt: -2.6, lt: -2.2}
