format: instinct/scenario
world: combat
description: Without auto_heal it stays hurt.
duration_s: 10
spawns: [{creature: dummy, id: a, at: [0, 0]}, {creature: dummy, id: b, at: [0, 100], params: {auto_heal: false}}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: a, amount: 300}, {at_s: 0, do: damage, by: ann, target: b, amount: 300}]
expect:
  - {value: agents.a.hp, eq: 1000}
  - {value: agents.b.hp, eq: 700}
