format: instinct/scenario
world: combat
description: Cornered, it fights and still heals.
duration_s: 10
obstacles: [{at: [-1.5, 0], size: [2, 8]}, {at: [1, 2], size: [7, 3]}, {at: [1, -2], size: [7, 3]}]
spawns: [{creature: priest, at: [0, 0]}]
players: [{id: ann, at: [1.5, 0]}]
script: [{at_s: 5, do: damage, by: ann, target: priest, amount: 150}]
expect:
  - {event: damage, agent: priest, between_s: [0, 5]}
  - {event: heal, between_s: [5, 7.2]}
  - {event: evade, count: {max: 0}}
