format: instinct/scenario
world: combat
description: It patrols when all is well.
duration_s: 5
spawns: [{creature: priest, at: [0, 0], patrol: {type: waypoints, points: [[20, 0]]}}]
expect:
  - {value: agents.priest.at.0, gt: 19.4, lt: 20.6}
  - {value: agents.priest.at.1, gt: -0.6, lt: 0.6}
