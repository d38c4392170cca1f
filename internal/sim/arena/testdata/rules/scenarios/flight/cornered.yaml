format: instinct/scenario
world: combat
description: Cornered, it fights where it is.
duration_s: 10
obstacles: [{at: [-1.5, 0], size: [1, 6]}, {at: [2, 2], size: [8, 1]}, {at: [2, -2], size: [8, 1]}]
spawns: [{creature: archer, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
expect:
  - {event: damage, agent: archer, count: {min: 4}}
  - {event: evade, count: {max: 0}}
