format: instinct/scenario
world: combat
description: One that returns at its spawn rejoins a fight far along the route.
duration_s: 40
spawns:
  - {creature: grunt, id: a, at: [0, 0], group: pack, patrol: {type: waypoints, points: [[100, 0]]}}
  - {creature: grunt, id: b, at: [0, -4], group: pack, respawn_s: 3}
players: [{id: ann, at: [70, 2]}]
script: [{at_s: 14, do: damage, by: ann, target: b, amount: 1000}]
expect:
  - {event: damage, agent: b, between_s: [17, 40]}
  - {event: evade, count: {max: 0}}
