format: instinct/scenario
world: combat
description: Maps merge, and so do abilities with one id, through two templates.
duration_s: 2.9
spawns: [{creature: veteran, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: veteran, amount: 1}]
expect:
  - {value: agents.veteran.max_hp, eq: 1000}
  - {event: damage, agent: veteran, amount: 10, count: {min: 3, max: 3}}
  - {event: damage, agent: veteran, between_s: [0.5, 0.7]}
