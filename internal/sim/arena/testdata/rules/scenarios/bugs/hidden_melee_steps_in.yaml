format: instinct/scenario
world: combat
description: Threat that is too low from afar is enough once its owner steps in, with no new blow.
duration_s: 4
spawns: [{creature: post, at: [0, 0]}]
players: [{id: tank, at: [2, 0]}, {id: ranger, at: [20, 0]}]
script:
  - {at_s: 0, do: damage, by: tank, target: post, amount: 1000}
  - {at_s: 1, do: damage, by: ranger, target: post, amount: 1250}
  - {at_s: 3, do: teleport, by: ranger, to: [0, 2]}
expect:
  - {event: target, target: ranger, between_s: [3, 3.1], count: {min: 1, max: 1}}
  - {event: target, count: {min: 2, max: 2}}
