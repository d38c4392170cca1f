format: instinct/scenario
world: combat
description: Blows on the group do not make one that returns far away leash it.
duration_s: 40
spawns:
  - {creature: grunt, id: a, at: [0, 0], group: pack, patrol: {type: waypoints, points: [[100, 0]]}}
  - {creature: grunt, id: b, at: [0, -4], group: pack, respawn_s: 3}
players: [{id: ann, at: [70, 2]}]
script:
  - {at_s: 14, do: damage, by: ann, target: b, amount: 1000}
  - {at_s: 17.5, do: damage, by: ann, target: a, amount: 10}
  - {at_s: 20, do: damage, by: ann, target: a, amount: 10}
  - {at_s: 24, do: damage, by: ann, target: a, amount: 10}
expect:
  - {event: damage, agent: b, between_s: [17, 40]}
  - {event: evade, count: {max: 0}}
