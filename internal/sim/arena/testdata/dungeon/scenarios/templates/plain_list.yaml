format: instinct/scenario
world: combat
description: A list without ids is replaced.
duration_s: 10
spawns: [{creature: north_walker, at: [0, 0]}]
expect:
  - {value: agents.north_walker.at.0, gt: -0.6, lt: 0.6}
  - {value: agents.north_walker.at.1, gt: 19.4, lt: 20.6}
