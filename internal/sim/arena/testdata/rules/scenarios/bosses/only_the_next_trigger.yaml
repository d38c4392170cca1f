format: instinct/scenario
world: combat
description: A later phase's trigger waits for the phase before it.
duration_s: 7
spawns: [{creature: clock, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: clock, amount: 600}]
expect:
  - {event: phase, name: second, between_s: [5, 5.2]}
  - {event: phase, name: third, between_s: [5, 5.4]}
  - {event: phase, count: {min: 2, max: 2}}
