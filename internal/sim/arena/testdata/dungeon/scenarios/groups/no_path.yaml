format: instinct/scenario
world: combat
description: When one has no path for 5 s, all evade.
duration_s: 9
obstacles:
  - {at: [30, 8], size: [18, 2]}
  - {at: [30, -8], size: [18, 2]}
  - {at: [22, 0], size: [2, 18]}
  - {at: [38, 0], size: [2, 18]}
spawns: [{creature: grunt, id: a, at: [10, 0], group: pack}, {creature: grunt, id: b, at: [25, 0], group: pack}]
players: [{id: ann, at: [30, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: b, amount: 100}]
expect:
  - {event: evade, agent: b, between_s: [5, 7.5], count: {min: 1, max: 1}}
  - {event: evade, agent: a, between_s: [5, 7.5], count: {min: 1, max: 1}}
  - {value: agents.b.hp, eq: 1000}
