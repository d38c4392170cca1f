format: instinct/scenario
world: combat
description: With a boss, the group evades only when it resets.
duration_s: 14
spawns: [{creature: boss, at: [0, 0], group: pack}, {creature: grunt, id: a, at: [0, -4], group: pack}]
players: [{id: ann, at: [10, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: a, amount: 100}, {at_s: 3, do: leave, by: ann}]
expect:
  - {event: evade, between_s: [0, 7.9], count: {max: 0}}
  - {event: reset, agent: boss, between_s: [8, 8.3]}
  - {event: evade, agent: a, between_s: [8, 8.3]}
  - {value: agents.a.hp, eq: 1000}
