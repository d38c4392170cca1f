format: instinct/scenario
world: combat
description: It stands for a target beyond min_range.
duration_s: 5
spawns: [{creature: priest, at: [0, 0], params: {min_range: 4}}]
players: [{id: ann, at: [5, 0]}]
expect:
  - {value: agents.priest.at, eq: [0, 0]}
