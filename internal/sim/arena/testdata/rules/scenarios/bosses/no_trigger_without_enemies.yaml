format: instinct/scenario
world: combat
description: No trigger is tested while the table is empty.
duration_s: 12
spawns: [{creature: clock, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 3, do: leave, by: ann}]
expect:
  - {event: phase, count: {max: 0}}
  - {event: reset, count: {min: 1, max: 1}}
