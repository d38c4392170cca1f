format: instinct/scenario
world: combat
description: It backs off to optimal_range.
duration_s: 8
spawns: [{creature: priest, at: [0, 0], params: {optimal_range: 20}}]
players: [{id: ann, at: [5, 0]}]
expect:
  - {value: agents.priest.at.0, gt: -15.6, lt: -14.4}
  - {value: agents.priest.at.1, gt: -0.6, lt: 0.6}
