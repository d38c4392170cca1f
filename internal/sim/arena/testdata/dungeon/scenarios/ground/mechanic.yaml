format: instinct/scenario
world: combat
description: A mechanic can be dodged.
duration_s: 8
spawns: [{creature: meteor, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: meteor, amount: 1}
  - {at_s: 2, do: teleport, by: ann, to: [-2, 0]}
expect:
  - {event: mechanic, at: [2, 0], radius: 3, between_s: [1, 1.2]}
  - {event: damage, ability: rock, count: {min: 1, max: 1}}
  - {event: damage, ability: rock, between_s: [7, 7.2]}
