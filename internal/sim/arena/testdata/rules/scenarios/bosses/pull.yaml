format: instinct/scenario
world: combat
description: A boss is pulled by an enemy within aggro_range, or by a blow.
duration_s: 3
spawns: [{creature: brute, id: a, at: [0, 0]}, {creature: brute, id: b, at: [0, 300]}]
players: [{id: ann, at: [16, 0]}, {id: bob, at: [50, 300]}]
script: [{at_s: 1, do: teleport, by: ann, to: [14, 0]}, {at_s: 2, do: damage, by: bob, target: b, amount: 1}]
expect:
  - {event: target, agent: a, between_s: [1, 1.1]}
  - {event: target, agent: b, between_s: [2, 2.1]}
  - {event: target, count: {min: 2, max: 2}}
