format: instinct/scenario
world: combat
description: With the default attack range it still backs off to 12 m, and stays there.
duration_s: 10
spawns: [{creature: priest, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
expect:
  - {value: agents.priest.at.0, gt: -10.6, lt: -9.4}
  - {value: agents.priest.at.1, gt: -0.6, lt: 0.6}
  - {event: damage, count: {max: 0}}
