format: instinct/scenario
world: combat
description: At 0 hit points it dies, though its table empties in the same tick, or it is stunned.
duration_s: 2
spawns: [{creature: grunt, id: a, at: [0, 0]}, {creature: grunt, id: b, at: [0, 100]}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [2, 100]}]
script:
  - {at_s: 0.5, do: stun, by: bob, target: b, for_s: 10}
  - {at_s: 1, do: damage, by: ann, target: a, amount: 1000}
  - {at_s: 1, do: leave, by: ann}
  - {at_s: 1, do: damage, by: bob, target: b, amount: 1000}
expect:
  - {event: death, agent: a, between_s: [1, 1.1]}
  - {event: death, agent: b, between_s: [1, 1.1]}
  - {event: evade, count: {max: 0}}
