format: instinct/scenario
world: combat
description: A cast with a radius lands though its target has gone.
duration_s: 3
spawns: [{creature: bomber, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [-5, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: bomber, amount: 10}
  - {at_s: 0, do: damage, by: bob, target: bomber, amount: 1}
  - {at_s: 0.5, do: leave, by: ann}
expect:
  - {event: damage, target: bob, between_s: [2, 2]}
