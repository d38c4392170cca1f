format: instinct/scenario
world: combat
description: A short stun does not cut a long one.
duration_s: 8
spawns: [{creature: grunt, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: grunt, amount: 1}
  - {at_s: 1, do: stun, by: ann, target: grunt, for_s: 5}
  - {at_s: 2, do: stun, by: ann, target: grunt, for_s: 1}
expect:
  - {event: ability, between_s: [1, 5.9], count: {max: 0}}
  - {event: ability, between_s: [6, 6.2]}
