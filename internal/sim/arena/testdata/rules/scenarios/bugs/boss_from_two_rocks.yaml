format: instinct/scenario
world: combat
description: A change of target does not start the 5 s without a path again.
duration_s: 12
obstacles: [{at: [30, 0], radius: 8}, {at: [-30, 0], radius: 8}]
spawns: [{creature: brute, at: [0, 0]}]
players: [{id: ann, at: [30, 0]}, {id: bob, at: [-30, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: brute, amount: 100}
  - {at_s: 2, do: taunt, by: bob, target: brute}
  - {at_s: 4, do: taunt, by: ann, target: brute}
  - {at_s: 6, do: taunt, by: bob, target: brute}
expect:
  - {event: reset, between_s: [5, 5.3]}
