format: instinct/scenario
world: combat
description: A place beside someone is on that one's side of a wall.
duration_s: 8
size_m: [100, 100]
obstacles: [{at: [-2, 0], size: [1, 100]}]
spawns: [{creature: necromancer, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
expect:
  - {event: damage, agent: grunt-1, between_s: [0, 2]}
  - {event: evade, count: {max: 0}}
