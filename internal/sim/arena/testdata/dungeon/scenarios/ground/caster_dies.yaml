format: instinct/scenario
world: combat
description: The cast of one who has died does not land.
duration_s: 4
spawns: [{creature: bomber, at: [0, 0]}]
players: [{id: ann, at: [10, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: bomber, amount: 1}
  - {at_s: 1, do: damage, by: ann, target: bomber, amount: 1000}
expect:
  - {value: agents.ann.hp, eq: 1000}
