format: instinct/scenario
world: combat
description: Blows from beyond the boss's leash do nothing.
duration_s: 5
spawns: [{creature: brute, at: [0, 0]}]
players: [{id: ann, at: [101, 0]}]
script: [{at_s: 1, do: damage, by: ann, target: brute, amount: 5000}, {at_s: 2, do: taunt, by: ann, target: brute}]
expect:
  - {event: damage, count: {max: 0}}
  - {event: target, count: {max: 0}}
  - {value: agents.brute.hp, eq: 1000}
  - {value: agents.brute.threat, eq: {}}
