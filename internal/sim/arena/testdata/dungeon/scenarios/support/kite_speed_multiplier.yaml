format: instinct/scenario
world: combat
description: It backs away at kite_speed_multiplier.
duration_s: 2
spawns: [{creature: priest, at: [0, 0], params: {kite_speed_multiplier: 0.5}}]
players: [{id: ann, at: [2, 0]}]
expect:
  - {value: agents.priest.at.0, gt: -5.6, lt: -4.4}
  - {value: agents.priest.at.1, gt: -0.6, lt: 0.6}
