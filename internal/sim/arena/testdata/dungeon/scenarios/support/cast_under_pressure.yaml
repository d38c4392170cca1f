format: instinct/scenario
world: combat
description: It finishes a heal although an enemy steps up.
duration_s: 4
spawns: [{creature: slow_priest, at: [0, 0]}, {creature: post, at: [-10, 0]}]
players: [{id: ann, at: [12, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: post, amount: 150}, {at_s: 1, do: teleport, by: ann, to: [2, 0]}]
expect:
  - {event: heal, between_s: [3, 3.2]}
