format: instinct/scenario
world: combat
description: A stun does not outlast a death.
duration_s: 6
spawns: [{creature: grunt, at: [0, 0], respawn_s: 2}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: stun, by: ann, target: grunt, for_s: 60}
  - {at_s: 1, do: damage, by: ann, target: grunt, amount: 1000}
  - {at_s: 4, do: damage, by: ann, target: grunt, amount: 10}
expect:
  - {event: damage, agent: grunt, between_s: [4, 4.2]}
