format: instinct/scenario
world: combat
description: It sees only ahead, until it is struck from behind.
duration_s: 6
spawns:
  - {creature: watch, id: north, at: [0, 0], facing_deg: 90}
  - {creature: watch, id: east, at: [0, 50]}
players: [{id: ann, at: [0, -2]}, {id: bob, at: [10, 61]}]
script: [{at_s: 2, do: teleport, by: bob, to: [10, 59]}, {at_s: 4, do: damage, by: ann, target: north, amount: 1}]
expect:
  - {event: target, agent: east, target: bob, t: 2}
  - {event: target, agent: north, target: ann, t: 4}
  - {event: target, count: {min: 2, max: 2}}
