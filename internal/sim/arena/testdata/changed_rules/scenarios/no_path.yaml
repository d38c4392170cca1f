format: instinct/scenario
world: combat
description: A pack sets how long a creature waits for a path.
duration_s: 4
obstacles: [{at: [15, 0], radius: 8}]
spawns: [{creature: grunt, at: [0, 0]}]
players: [{id: ann, at: [15, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: grunt, amount: 1}]
expect:
  - {event: evade, between_s: [2, 2.2]}
