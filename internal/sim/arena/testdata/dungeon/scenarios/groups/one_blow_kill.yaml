format: instinct/scenario
world: combat
description: To kill one with a blow pulls the rest.
duration_s: 1
spawns: [{creature: grunt, id: a, at: [0, 0], group: pack}, {creature: grunt, id: b, at: [0, -4], group: pack}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: a, amount: 1000}]
expect:
  - {value: agents.b.target, eq: ann}
