format: instinct/scenario
world: combat
description: Time counts from the pull, and then from the phase before.
duration_s: 22
spawns: [{creature: clock, at: [0, 0]}]
players: [{id: ann, at: [50, 0]}]
script: [{at_s: 10, do: teleport, by: ann, to: [2, 0]}]
expect:
  - {event: phase, name: second, between_s: [15, 15.2]}
  - {event: phase, name: third, between_s: [20, 20.4]}
  - {event: phase, count: {min: 2, max: 2}}
