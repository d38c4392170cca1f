format: instinct/scenario
world: combat
description: The lowest ally is so by percent, not by points.
duration_s: 4
spawns: [{creature: medic, at: [0, 0]}, {creature: giant, at: [3, 0]}, {creature: post, at: [0, 3]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: giant, amount: 7000}
  - {at_s: 0, do: damage, by: ann, target: post, amount: 600}
  - {at_s: 0, do: damage, by: ann, target: medic, amount: 1}
expect:
  - {event: heal, target: giant, amount: 100, between_s: [0, 0.2]}
  - {event: heal, target: post, count: {max: 0}}
