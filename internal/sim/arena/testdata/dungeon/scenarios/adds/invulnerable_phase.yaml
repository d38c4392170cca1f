format: instinct/scenario
world: combat
description: Nothing hurts it until the last add is dead.
duration_s: 10
spawns: [{creature: shielded, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: shielded, amount: 500}
  - {at_s: 3, do: damage, by: ann, target: shielded, amount: 100}
  - {at_s: 4, do: damage, by: ann, target: post-1, amount: 1000}
  - {at_s: 5, do: damage, by: ann, target: shielded, amount: 100}
  - {at_s: 6, do: damage, by: ann, target: post-2, amount: 1000}
  - {at_s: 8, do: damage, by: ann, target: shielded, amount: 30}
expect:
  - {event: damage, target: shielded, between_s: [0.1, 7.9], count: {max: 0}}
  - {event: phase, name: last, between_s: [6, 6.4]}
  - {value: agents.shielded.hp, eq: 470}
