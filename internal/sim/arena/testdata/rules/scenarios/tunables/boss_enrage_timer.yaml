format: instinct/scenario
world: combat
description: It enrages once, that long after the pull, and by default never.
duration_s: 9
spawns: [{creature: brute, id: a, at: [0, 0]}, {creature: brute, id: b, at: [0, 300], params: {enrage_timer: 5}}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [50, 300]}]
script: [{at_s: 2, do: teleport, by: bob, to: [2, 300]}]
expect:
  - {event: enrage, agent: b, between_s: [7, 7.2]}
  - {event: enrage, count: {min: 1, max: 1}}
