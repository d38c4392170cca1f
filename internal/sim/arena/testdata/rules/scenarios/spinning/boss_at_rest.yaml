format: instinct/scenario
world: combat
description: A boss with nothing to reset idles.
duration_s: 30
spawns: [{creature: brute, id: a, at: [0, 0]}, {creature: brute, id: b, at: [0, 300]}]
players: [{id: ann, at: [2, 300]}]
script: [{at_s: 0, do: damage, by: ann, target: b, amount: 1}, {at_s: 1, do: leave, by: ann}]
expect:
  - {event: reset, agent: a, count: {max: 0}}
  - {event: action, agent: a, name: boss_idle, count: {min: 1, max: 1}}
  - {event: action, agent: a, count: {min: 1, max: 1}}
  - {event: reset, agent: b, count: {min: 1, max: 1}}
  - {event: action, agent: b, name: boss_idle, between_s: [6, 6.5]}
  - {event: action, between_s: [7, 30], count: {max: 0}}
