format: instinct/scenario
world: combat
description: Whoever goes beyond its leash leaves the table.
duration_s: 3
spawns: [{creature: brute, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [0, 2]}]
script:
  - {at_s: 0, do: damage, by: ann, target: brute, amount: 100}
  - {at_s: 0, do: damage, by: bob, target: brute, amount: 10}
  - {at_s: 1, do: teleport, by: ann, to: [101, 0]}
expect:
  - {value: agents.brute.threat, eq: {bob: 10}}
  - {event: target, target: bob, between_s: [1, 1.1]}
