format: instinct/scenario
world: combat
description: It lands although its target has left.
duration_s: 4
spawns: [{creature: bomber, at: [0, 0]}]
players: [{id: ann, at: [10, 0]}, {id: bo, at: [10, 1]}]
script: [{at_s: 0, do: damage, by: ann, target: bomber, amount: 1}, {at_s: 1, do: leave, by: ann}]
expect:
  - {event: damage, target: bo, between_s: [2, 2.2]}
  - {event: evade, between_s: [2, 2.4]}
