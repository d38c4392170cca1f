format: instinct/scenario
world: combat
description: A pet that cannot stand by its owner is put as near as it can be, once.
duration_s: 20
obstacles: [{at: [20, 0], size: [10, 10]}]
spawns: [{creature: wolf, id: rex, at: [0, 0], owner: ann}]
players: [{id: ann, at: [19, 0]}]
expect:
  - {event: moved, count: {min: 1, max: 1}}
  - {value: agents.rex.at.0, gt: 14.9}
