format: instinct/scenario
world: combat
description: A pet with no way to its owner is put there after 5 s, also within its leash.
duration_s: 20
size_m: [200, 40]
obstacles: [{at: [10, 0], size: [1, 40]}]
spawns: [{creature: wolf, id: rex, at: [0, 2], owner: ann}]
players: [{id: ann, at: [0, 0]}]
script: [{at_s: 1, do: teleport, by: ann, to: [20, 0]}]
expect:
  - {event: moved, agent: rex, at: [20, 0], between_s: [5.9, 6.2]}
  - {event: moved, count: {max: 1}}
