format: instinct/scenario
world: combat
description: A sentry goes up to the wall that keeps it from a noise.
duration_s: 4.5
size_m: [80, 20]
obstacles: [{at: [15, 0], size: [1, 20]}]
spawns: [{creature: watch, at: [0, 0]}]
players: [{id: ann, at: [20, 0]}]
script: [{at_s: 1, do: noise, by: ann, radius: 30}]
expect:
  - {value: agents.watch.at.0, gt: 13.5}
  - {value: agents.watch.activity, eq: investigate}
