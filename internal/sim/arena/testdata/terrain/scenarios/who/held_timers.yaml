format: instinct/scenario
world: combat
description: The time to give up stands still under a stun or a root.
duration_s: 11
size_m: [300, 100]
spawns: [{creature: ox, id: a, at: [0, 0]}, {creature: ox, id: b, at: [100, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [110, 0]}]
script:
  - {at_s: 1, do: stun, by: ann, target: a, for_s: 6}
  - {at_s: 1, do: apply, by: bob, target: b, effect: vines}
expect: [{event: evade, between_s: [9.8, 10.1], count: {min: 2}}]
