format: instinct/scenario
world: combat
description: Those who lose their target at different times do not keep reminding each other of it.
duration_s: 12
obstacles: [{at: [20, 0], size: [1, 60]}]
spawns: [{creature: brute, id: a, at: [0, 0], group: pair}, {creature: brute, id: b, at: [0, 3], group: pair}]
players: [{id: ann, at: [10, 0]}]
script:
  - {at_s: 0.5, do: teleport, by: ann, to: [25, 0]}
  - {at_s: 1, do: stun, by: ann, target: b, for_s: 1}
expect:
  - {event: evade, between_s: [4, 5], count: {min: 2}}
  - {event: damage, count: {max: 0}}
