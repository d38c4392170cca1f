format: instinct/scenario
world: combat
description: A modifier holds from after the blow that applied it until the effect ends.
duration_s: 11
spawns: [{creature: sunderer, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: sunderer, amount: 1}
  - {at_s: 3, do: teleport, by: ann, to: [35, 0]}
  - {at_s: 10, do: teleport, by: ann, to: [2, 0]}
expect:
  - {event: damage, target: ann, amount: 10, between_s: [0, 0.2]}
  - {event: damage, target: ann, amount: 20, between_s: [2, 2.2]}
  - {event: damage, target: ann, amount: 10, between_s: [10, 10.2]}
