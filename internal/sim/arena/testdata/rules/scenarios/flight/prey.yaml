format: instinct/scenario
world: combat
description: A passive_flee creature never fights, and forgets its attacker 35 m away.
duration_s: 20
spawns: [{creature: deer, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 1, do: damage, by: ann, target: deer, amount: 100}]
expect:
  - {event: action, name: flee, between_s: [1, 1.1]}
  - {event: evade, between_s: [7.6, 7.9]}
  - {event: ability, count: {max: 0}}
  - {event: reset, count: {min: 1, max: 1}}
  - {value: agents.deer.at, eq: [0, 0]}
