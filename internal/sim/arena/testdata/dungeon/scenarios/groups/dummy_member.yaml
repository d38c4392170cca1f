format: instinct/scenario
world: combat
description: A dummy takes no part.
duration_s: 3
spawns: [{creature: grunt, id: a, at: [0, 0], group: pack}, {creature: dummy, at: [0, -4], group: pack}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: a, amount: 1}, {at_s: 2, do: leave, by: ann}]
expect:
  - {event: target, agent: dummy, count: {max: 0}}
  - {event: evade, agent: a, between_s: [2, 2.2]}
