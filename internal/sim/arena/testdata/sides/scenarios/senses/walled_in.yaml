format: instinct/scenario
world: combat
description: One who strikes from a closed pen, and so is never seen, has no safe spot either.
duration_s: 8
obstacles: [{at: [20, 0], size: [10, 10]}]
spawns: [{creature: watch, id: watch, at: [0, 0]}]
players: [{id: ann, at: [20, 0]}]
script:
  - {at_s: 1, do: damage, by: ann, target: watch, amount: 100}
  - {at_s: 3, do: damage, by: ann, target: watch, amount: 100}
  - {at_s: 5, do: damage, by: ann, target: watch, amount: 100}
expect: [{event: damage, count: {min: 1, max: 1}}, {event: evade, between_s: [6, 6.2]}]
