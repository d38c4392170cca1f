format: instinct/scenario
world: combat
description: A long fear does not drive a creature off its leash, which would heal it.
duration_s: 30
spawns: [{creature: grunt, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 1, do: apply, by: ann, target: grunt, effect: terror}]
expect:
  - {event: evade, count: {max: 0}}
  - {event: damage, between_s: [1, 20], count: {max: 0}}
  - {event: damage, between_s: [20, 30]}
