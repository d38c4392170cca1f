format: instinct/scenario
world: combat
description: It backs off, or closes, to optimal_range.
duration_s: 8
spawns:
  - {creature: archer, id: a, at: [0, 0], params: {optimal_range: 18}}
  - {creature: archer, id: b, at: [0, 100], params: {optimal_range: 18}}
  - {creature: archer, id: c, at: [0, 200]}
players: [{id: ann, at: [5, 0]}, {id: bob, at: [30, 100]}, {id: cat, at: [30, 200]}]
script: [{at_s: 0, do: damage, by: bob, target: b, amount: 1}, {at_s: 0, do: damage, by: cat, target: c, amount: 1}]
expect:
  - {value: agents.a.at.0, gt: -13.6, lt: -12.9}
  - {value: agents.b.at.0, gt: 11.9, lt: 12.6}
  - {value: agents.c.at.0, gt: 17.9, lt: 18.6}
