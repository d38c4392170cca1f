format: instinct/scenario
world: combat
description: A crowd on one spot looks for room only once a second, and still gets round its target.
duration_s: 12
spawns: [{creature: grunt, id: g, at: [0, 0], count: 14, radius: 0}]
players: [{id: ann, at: [2, 0], max_hp: 1000000}]
expect:
  - {value: agents.g-1.at.1, eq: 0}
  - {value: agents.g-13.at.0, gt: 1}
  - {value: agents.g-14.at.0, gt: 1}
  - {value: dithering, eq: []}
