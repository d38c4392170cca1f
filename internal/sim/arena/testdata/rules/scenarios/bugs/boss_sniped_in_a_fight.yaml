format: instinct/scenario
world: combat
description: Blows from beyond the leash do nothing while someone else holds the boss.
duration_s: 5
spawns: [{creature: brute, at: [0, 0]}]
players: [{id: ann, at: [101, 0]}, {id: bob, at: [2, 0]}]
script: [{at_s: 1, do: damage, by: ann, target: brute, amount: 5000}]
expect:
  - {event: damage, agent: ann, count: {max: 0}}
  - {value: agents.brute.hp, eq: 1000}
  - {value: agents.brute.threat, eq: {bob: 0}}
