format: instinct/scenario
world: combat
description: One member's enemy is everyone's, at 0, and no other group's.
duration_s: 1
spawns:
  - {creature: grunt, id: a, at: [0, 0], group: pack}
  - {creature: grunt, id: b, at: [0, -4], group: pack}
  - {creature: grunt, id: c, at: [0, 4], group: other}
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: a, amount: 50}]
expect:
  - {value: agents.a.threat.ann, eq: 50}
  - {value: agents.b.threat.ann, eq: 0}
  - {value: agents.b.target, eq: ann}
  - {value: agents.c.target, eq: null}
