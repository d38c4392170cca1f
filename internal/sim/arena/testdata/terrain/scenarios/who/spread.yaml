format: instinct/scenario
world: combat
description: Attackers who arrive in a line spread round their target, and then stand still.
duration_s: 12
spawns: [{creature: grunt, id: a, at: [0, 0]}, {creature: grunt, id: b, at: [-1, 0]}, {creature: grunt, id: c, at: [-2, 0]}]
players: [{id: ann, at: [10, 0]}]
expect:
  - {value: agents.a.at.1, eq: 0}
  - {value: agents.b.at.1, lt: -1}
  - {value: agents.c.at.1, gt: 1}
  - {value: dithering, eq: []}
