format: instinct/scenario
world: combat
description: A stun does nothing during an evade.
duration_s: 8
spawns: [{creature: tethered, at: [0, 0]}]
players: [{id: ann, at: [30, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: tethered, amount: 1}
  - {at_s: 3, do: stun, by: ann, target: tethered, for_s: 30}
expect:
  - {event: stun, count: {max: 0}}
  - {event: reset, between_s: [4, 4.6]}
