format: instinct/scenario
world: combat
description: Back home, it rejoins the fight once that is within its leash.
duration_s: 14
spawns:
  - {creature: boss, at: [0, 0], group: pack}
  - {creature: grunt, id: a, at: [0, -4], group: pack}
  - {creature: tethered, id: b, at: [0, 4], group: pack}
players: [{id: ann, at: [30, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: boss, amount: 1}, {at_s: 8, do: teleport, by: ann, to: [2, 0]}]
expect:
  - {event: evade, agent: b, count: {min: 1, max: 1}}
  - {event: damage, agent: b, between_s: [8, 14]}
