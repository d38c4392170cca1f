format: instinct/scenario
world: combat
description: In a fight it walks to an ally out of reach.
duration_s: 6
spawns: [{creature: priest, at: [0, 0]}, {creature: post, at: [-30, 0]}]
players: [{id: ann, at: [12, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: post, amount: 150}]
expect:
  - {event: heal, target: post, between_s: [1.5, 3]}
