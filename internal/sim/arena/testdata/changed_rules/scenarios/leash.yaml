format: instinct/scenario
world: combat
description: A pack sets the default leash.
duration_s: 6
spawns: [{creature: grunt, at: [0, 0]}]
players: [{id: ann, at: [35, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: grunt, amount: 1}]
expect:
  - {event: evade, between_s: [4, 4.3]}
