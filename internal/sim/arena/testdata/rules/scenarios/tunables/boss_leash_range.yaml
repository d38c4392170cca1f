format: instinct/scenario
world: combat
description: It can be struck from within leash_range, 100 m by default.
duration_s: 2
spawns: [{creature: brute, id: a, at: [0, 0]}, {creature: brute, id: b, at: [0, 300], params: {leash_range: 30}}]
players: [{id: ann, at: [99, 0]}, {id: bob, at: [31, 300]}]
script: [{at_s: 0, do: damage, by: ann, target: a, amount: 100}, {at_s: 0, do: damage, by: bob, target: b, amount: 100}]
expect:
  - {value: agents.a.hp, eq: 900}
  - {value: agents.b.hp, eq: 1000}
