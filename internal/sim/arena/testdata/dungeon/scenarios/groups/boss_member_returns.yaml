format: instinct/scenario
world: combat
description: A member beyond its own leash goes home when the boss resets, and not before.
duration_s: 22
spawns:
  - {creature: boss, at: [0, 0], group: pack}
  - {creature: grunt, id: a, at: [0, -4], group: pack}
  - {creature: tethered, id: b, at: [0, 4], group: pack}
players: [{id: ann, at: [30, 0], max_hp: 100000}]
script:
  - {at_s: 0, do: damage, by: ann, target: boss, amount: 10}
  - {at_s: 8, do: leave, by: ann}
expect:
  - {event: evade, agent: b, count: {min: 1, max: 1}}
  - {event: evade, agent: b, between_s: [13, 13.3]}
  - {event: reset, agent: b}
