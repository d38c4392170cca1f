format: instinct/scenario
world: combat
description: The second attempt starts calm, with a full timer.
duration_s: 32
spawns: [{creature: brute, at: [0, 0], params: {enrage_timer: 10}}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [50, 0]}]
script: [{at_s: 11, do: leave, by: ann}, {at_s: 20, do: teleport, by: bob, to: [2, 0]}]
expect:
  - {event: enrage, between_s: [10, 10.2]}
  - {event: enrage, between_s: [30, 30.2]}
  - {event: enrage, count: {min: 2, max: 2}}
  - {event: damage, target: bob, amount: 10, between_s: [20, 29], count: {min: 5, max: 5}}
