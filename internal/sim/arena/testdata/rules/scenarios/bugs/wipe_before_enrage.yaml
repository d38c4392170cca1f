format: instinct/scenario
world: combat
description: The enrage timer does not run out while the boss waits to reset.
duration_s: 15
spawns: [{creature: brute, at: [0, 0], params: {enrage_timer: 6}}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 3, do: leave, by: ann}]
expect:
  - {event: enrage, count: {max: 0}}
  - {event: reset, count: {min: 1, max: 1}}
