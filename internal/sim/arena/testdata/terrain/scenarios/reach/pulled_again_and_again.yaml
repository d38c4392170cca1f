format: instinct/scenario
world: combat
description: One who gives up after each blow from a ledge does not dither.
duration_s: 50
obstacles: [{at: [20, 0], size: [10, 10]}]
spawns: [{creature: grunt, at: [0, 0]}]
players: [{id: ann, at: [20, 0]}]
script:
  - {at_s: 1, do: damage, by: ann, target: grunt, amount: 1}
  - {at_s: 7, do: damage, by: ann, target: grunt, amount: 1}
  - {at_s: 13, do: damage, by: ann, target: grunt, amount: 1}
  - {at_s: 19, do: damage, by: ann, target: grunt, amount: 1}
  - {at_s: 25, do: damage, by: ann, target: grunt, amount: 1}
  - {at_s: 31, do: damage, by: ann, target: grunt, amount: 1}
  - {at_s: 37, do: damage, by: ann, target: grunt, amount: 1}
  - {at_s: 43, do: damage, by: ann, target: grunt, amount: 1}
expect:
  - {event: evade, count: {min: 8}}
  - {value: dithering, eq: []}
