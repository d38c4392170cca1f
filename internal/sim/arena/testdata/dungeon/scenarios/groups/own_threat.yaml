format: instinct/scenario
world: combat
description: A later enemy is shared too, but not its threat.
duration_s: 3
spawns: [{creature: grunt, id: a, at: [0, 0], group: pack}, {creature: grunt, id: b, at: [0, -4], group: pack}]
players: [{id: ann, at: [2, 0]}, {id: bo, at: [-2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: a, amount: 50}
  - {at_s: 1, do: damage, by: bo, target: b, amount: 500}
expect:
  - {value: agents.a.threat.bo, eq: 0}
  - {value: agents.a.target, eq: ann}
  - {value: agents.b.target, eq: bo}
