format: instinct/scenario
world: combat
description: A lethal blow kills with no transition, and the death is announced with loot, once.
duration_s: 5
spawns: [{creature: tyrant, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 1, do: damage, by: ann, target: tyrant, amount: 5000}
  - {at_s: 2, do: damage, by: ann, target: tyrant, amount: 5000}
expect:
  - {event: damage, agent: ann, amount: 1000}
  - {event: damage, agent: ann, count: {min: 1, max: 1}}
  - {event: death, agent: tyrant, count: {min: 1, max: 1}}
  - {event: announce, count: {min: 1, max: 1}}
  - {event: loot, count: {min: 1, max: 1}}
  - {event: animation, agent: tyrant, count: {min: 1, max: 1}}
  - {event: phase, count: {max: 0}}
  - {event: spawn, kind: imp, count: {max: 0}}
