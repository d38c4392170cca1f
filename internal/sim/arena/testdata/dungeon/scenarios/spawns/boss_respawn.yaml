format: instinct/scenario
world: combat
description: A boss returns in its first phase, and can be fought again.
duration_s: 16
spawns: [{creature: shielded, at: [0, 0], respawn_s: 3}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: shielded, amount: 500}
  - {at_s: 3, do: damage, by: ann, target: post-1, amount: 1000}
  - {at_s: 3, do: damage, by: ann, target: post-2, amount: 1000}
  - {at_s: 5, do: damage, by: ann, target: shielded, amount: 500}
  - {at_s: 10, do: damage, by: ann, target: shielded, amount: 500}
expect:
  - {event: spawn, agent: shielded, between_s: [8, 8.2]}
  - {event: phase, name: shield, count: {min: 2, max: 2}}
  - {event: spawn, agent: post-4}
