format: instinct/scenario
world: combat
description: It evades at its leash.
duration_s: 20
spawns: [{creature: priest, at: [0, 0]}]
players: [{id: ann, at: [70, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: priest, amount: 1}]
expect:
  - {event: evade, between_s: [8, 8.4]}
  - {event: reset}
