format: instinct/scenario
world: combat
description: A boss does not walk home. It waits, and is back at once.
duration_s: 12
spawns: [{creature: brute, at: [0, 0]}]
players: [{id: ann, at: [30, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: brute, amount: 100}, {at_s: 6, do: leave, by: ann}]
expect:
  - {event: evade, count: {max: 0}}
  - {event: reset, between_s: [11, 11.2]}
  - {value: agents.brute.at, eq: [0, 0]}
