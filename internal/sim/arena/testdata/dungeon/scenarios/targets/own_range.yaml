format: instinct/scenario
world: combat
description: An ability reaches as far as its own range.
duration_s: 8
spawns: [{creature: lobber, at: [0, 0]}]
players: [{id: ann, at: [19, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: lobber, amount: 1}
  - {at_s: 3, do: teleport, by: ann, to: [21, 0]}
expect:
  - {event: damage, agent: lobber, between_s: [0, 3], count: {min: 2, max: 2}}
  - {event: damage, agent: lobber, between_s: [3, 8], count: {max: 0}}
