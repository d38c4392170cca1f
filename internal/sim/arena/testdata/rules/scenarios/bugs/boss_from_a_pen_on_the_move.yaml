format: instinct/scenario
world: combat
description: An attacker who moves about in a pen does not start the 5 s without a path again.
duration_s: 8
obstacles:
  - {at: [30, 8], size: [18, 2]}
  - {at: [30, -8], size: [18, 2]}
  - {at: [22, 0], size: [2, 18]}
  - {at: [38, 0], size: [2, 18]}
spawns: [{creature: brute, at: [0, 0]}]
players: [{id: ann, at: [30, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: brute, amount: 100}
  - {at_s: 0, do: move, by: ann, to: [30, 3], speed: 2}
  - {at_s: 2, do: move, by: ann, to: [30, -3], speed: 2}
  - {at_s: 4, do: move, by: ann, to: [30, 3], speed: 2}
expect:
  - {event: reset, between_s: [5, 5.3]}
