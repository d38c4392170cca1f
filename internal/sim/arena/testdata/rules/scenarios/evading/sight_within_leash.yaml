format: instinct/scenario
world: combat
description: Sight ignores an enemy beyond the leash, and takes one inside it.
duration_s: 3
spawns: [{creature: tethered, at: [0, 0]}]
players: [{id: ann, at: [11, 0]}, {id: bob, at: [-40, 0]}]
script: [{at_s: 1, do: teleport, by: bob, to: [-9, 0]}]
expect:
  - {event: target, target: bob, between_s: [1, 1.1]}
  - {event: target, count: {min: 1, max: 1}}
