format: instinct/scenario
world: combat
description: It walks round what hides an ally.
duration_s: 8
obstacles: [{at: [-5, 0], size: [1, 10]}]
spawns: [{creature: priest, at: [0, 0]}, {creature: post, at: [-10, 0]}]
players: [{id: ann, at: [12, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: post, amount: 150}]
expect:
  - {event: heal, target: post, between_s: [0.5, 8]}
