format: instinct/scenario
world: combat
description: A mechanic's trigger holds once it has ended, even if it was interrupted.
duration_s: 6
spawns: [{creature: ritualist, id: a, at: [0, 0]}, {creature: ritualist, id: b, at: [0, 300]}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [2, 300]}]
script: [{at_s: 1, do: interrupt, by: bob, target: b}]
expect:
  - {event: phase, agent: a, between_s: [4, 4.4]}
  - {event: interrupted, agent: b, name: rite}
  - {event: phase, agent: b, between_s: [1, 1.2]}
  - {event: damage, agent: b, ability: rite, count: {max: 0}}
