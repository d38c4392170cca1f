format: instinct/scenario
world: combat
description: Two bosses in a group reset once each.
duration_s: 16
spawns: [{creature: boss, id: a, at: [0, 0], group: pack}, {creature: boss, id: b, at: [0, -4], group: pack}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: a, amount: 100}, {at_s: 2, do: leave, by: ann}]
expect:
  - {event: reset, agent: a, count: {min: 1, max: 1}}
  - {event: reset, agent: b, count: {min: 1, max: 1}}
