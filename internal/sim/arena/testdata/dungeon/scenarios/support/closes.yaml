format: instinct/scenario
world: combat
description: It closes to optimal_range, and no nearer.
duration_s: 10
spawns: [{creature: priest, at: [0, 0]}]
players: [{id: ann, at: [30, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: priest, amount: 1}]
expect:
  - {value: agents.priest.at.0, gt: 17.4, lt: 18.6}
  - {value: agents.priest.at.1, gt: -0.6, lt: 0.6}
