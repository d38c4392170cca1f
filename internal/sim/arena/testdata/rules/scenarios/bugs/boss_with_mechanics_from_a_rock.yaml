format: instinct/scenario
world: combat
description: Casting a mechanic does not start the 5 s without a path again.
duration_s: 16
obstacles: [{at: [30, 0], radius: 8}]
spawns: [{creature: engine, at: [0, 0]}]
players: [{id: ann, at: [30, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: engine, amount: 100}
  - {at_s: 2, do: damage, by: ann, target: engine, amount: 100}
  - {at_s: 4, do: damage, by: ann, target: engine, amount: 100}
  - {at_s: 6, do: damage, by: ann, target: engine, amount: 100}
  - {at_s: 8, do: damage, by: ann, target: engine, amount: 100}
  - {at_s: 10, do: damage, by: ann, target: engine, amount: 100}
  - {at_s: 12, do: damage, by: ann, target: engine, amount: 100}
  - {at_s: 14, do: damage, by: ann, target: engine, amount: 100}
expect:
  - {event: reset, between_s: [5, 7.3]}
  - {event: phase, count: {max: 0}}
