format: instinct/scenario
world: combat
description: A mechanic with a range passes over one who has got away. One with none does not.
duration_s: 3
spawns: [{creature: oracle, id: m, at: [0, 0]}]
players: [{id: ann, at: [5, 0]}, {id: bob, at: [6, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: m, amount: 5}
  - {at_s: 0, do: damage, by: bob, target: m, amount: 1}
  - {at_s: 1, do: teleport, by: ann, to: [30, 0]}
expect:
  - {event: damage, ability: doom, target: ann}
  - {event: damage, ability: near_doom, target: bob}
  - {event: damage, ability: near_doom, target: ann, count: {max: 0}}
