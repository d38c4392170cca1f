format: instinct/scenario
world: combat
description: The dead and the gone leave every table.
duration_s: 5
spawns: [{creature: post, id: a, at: [0, 0]}, {creature: post, id: b, at: [0, 50]}]
players: [{id: ann, at: [2, 0], max_hp: 10}, {id: bob, at: [20, 0]}, {id: cat, at: [30, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: a, amount: 300}
  - {at_s: 0, do: damage, by: ann, target: b, amount: 300}
  - {at_s: 0, do: damage, by: bob, target: a, amount: 200}
  - {at_s: 0, do: damage, by: bob, target: b, amount: 200}
  - {at_s: 0, do: damage, by: cat, target: a, amount: 100}
  - {at_s: 0, do: damage, by: cat, target: b, amount: 100}
  - {at_s: 2, do: leave, by: bob}
expect:
  - {event: death, agent: ann, count: {min: 1, max: 1}}
  - {value: agents.a.threat, eq: {cat: 100}}
  - {value: agents.b.threat, eq: {cat: 100}}
  - {value: agents.b.target, eq: cat}
