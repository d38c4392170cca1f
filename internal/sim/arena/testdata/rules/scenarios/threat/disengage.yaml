format: instinct/scenario
world: combat
description: An entry whose owner has not acted for disengage_after_secs goes, and the others stay.
duration_s: 12
spawns: [{creature: sparrer, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [0, 2]}]
script:
  - {at_s: 0, do: damage, by: ann, target: sparrer, amount: 100}
  - {at_s: 0, do: damage, by: bob, target: sparrer, amount: 1}
  - {at_s: 3, do: damage, by: bob, target: sparrer, amount: 1}
  - {at_s: 6, do: damage, by: bob, target: sparrer, amount: 1}
expect:
  - {event: target, target: bob, between_s: [5, 5.2]}
  - {event: target, target: null, between_s: [11, 11.2]}
  - {value: agents.sparrer.threat, eq: {}}
