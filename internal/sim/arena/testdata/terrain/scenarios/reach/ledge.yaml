format: instinct/scenario
world: combat
description: From a ledge nothing hurts it, and to step down for a moment does not restart its patience.
duration_s: 7
obstacles: [{at: [20, 0], size: [10, 10]}]
spawns: [{creature: lord, id: m, at: [12, 0]}]
players: [{id: ann, at: [20, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: m, amount: 1}
  - {at_s: 1, do: damage, by: ann, target: m, amount: 400}
  - {at_s: 4.5, do: teleport, by: ann, to: [26, 0]}
  - {at_s: 4.7, do: teleport, by: ann, to: [20, 0]}
expect: [{event: damage, between_s: [0.1, 7], count: {max: 0}}, {event: reset, between_s: [5, 7]}]
