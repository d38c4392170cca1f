format: instinct/scenario
world: combat
description: A stun does nothing during a transition.
duration_s: 4
spawns: [{creature: shielded, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: shielded, amount: 500}
  - {at_s: 1, do: stun, by: ann, target: shielded, for_s: 30}
expect:
  - {event: stun, count: {max: 0}}
  - {event: phase, name: shield, between_s: [2, 2.3]}
