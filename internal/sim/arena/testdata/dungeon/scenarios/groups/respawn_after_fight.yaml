format: instinct/scenario
world: combat
description: One that returns after the fight stays calm.
duration_s: 9
spawns:
  - {creature: grunt, id: a, at: [0, 0], group: pack, respawn_s: 5}
  - {creature: grunt, id: b, at: [0, -4], group: pack}
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: a, amount: 1000}
  - {at_s: 2, do: damage, by: ann, target: b, amount: 1000}
expect:
  - {value: agents.a.alive, eq: true}
  - {value: agents.a.target, eq: null}
  - {event: evade, count: {max: 0}}
