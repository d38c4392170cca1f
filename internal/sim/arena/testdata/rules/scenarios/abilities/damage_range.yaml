format: instinct/scenario
world: combat
description: A hundred blows of 10 to 20 come to about 1500.
duration_s: 10
spawns: [{creature: roller, at: [0, 0]}]
players: [{id: ann, at: [2, 0], max_hp: 2000}]
script: [{at_s: 0, do: damage, by: ann, target: roller, amount: 1}]
expect:
  - {value: agents.ann.hp, gt: 400, lt: 600}
