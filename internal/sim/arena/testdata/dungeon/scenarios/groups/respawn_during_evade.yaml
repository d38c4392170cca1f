format: instinct/scenario
world: combat
description: One that returns while the rest walk home does not start the fight again.
duration_s: 14
spawns:
  - {creature: grunt, id: a, at: [0, 0], group: pack, respawn_s: 3}
  - {creature: tethered, id: b, at: [0, -4], group: pack}
players: [{id: ann, at: [30, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: a, amount: 1000}]
expect:
  - {event: evade, count: {min: 1, max: 1}}
  - {value: agents.a.target, eq: null}
  - {value: agents.b.target, eq: null}
