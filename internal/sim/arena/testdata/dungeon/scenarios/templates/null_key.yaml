format: instinct/scenario
world: combat
description: A null takes an inherited key away, so the default is back.
duration_s: 1
spawns: [{creature: priest, at: [0, 0]}]
players: [{id: ann, at: [10, 0]}]
expect:
  - {value: agents.priest.target, eq: ann}
