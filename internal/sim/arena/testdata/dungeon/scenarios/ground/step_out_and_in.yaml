format: instinct/scenario
world: combat
description: It hits whoever is there at the end.
duration_s: 4
spawns: [{creature: bomber, at: [0, 0]}]
players: [{id: ann, at: [10, 0]}, {id: bo, at: [20, 20]}]
script:
  - {at_s: 0, do: damage, by: ann, target: bomber, amount: 1}
  - {at_s: 1.9, do: teleport, by: ann, to: [15, 0]}
  - {at_s: 1.9, do: teleport, by: bo, to: [10, 1]}
expect:
  - {value: agents.ann.hp, eq: 1000}
  - {value: agents.bo.hp, eq: 900}
