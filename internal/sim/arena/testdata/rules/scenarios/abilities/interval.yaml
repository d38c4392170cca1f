format: instinct/scenario
world: combat
description: It attacks at once, and then every 2 s.
duration_s: 9
spawns: [{creature: grunt, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: grunt, amount: 1}]
expect:
  - {event: ability, between_s: [0, 0], count: {min: 1, max: 1}}
  - {event: ability, between_s: [8, 8], count: {min: 1, max: 1}}
  - {event: ability, count: {min: 5, max: 5}}
  - {value: agents.ann.hp, eq: 950}
