format: instinct/scenario
world: combat
description: A stunned creature still gains threat.
duration_s: 4
spawns: [{creature: grunt, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bo, at: [0, 2]}]
script:
  - {at_s: 0, do: damage, by: ann, target: grunt, amount: 1}
  - {at_s: 1, do: stun, by: ann, target: grunt, for_s: 2}
  - {at_s: 2, do: damage, by: bo, target: grunt, amount: 100}
expect:
  - {event: damage, target: bo, between_s: [3, 3.2]}
