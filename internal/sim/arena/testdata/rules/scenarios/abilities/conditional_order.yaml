format: instinct/scenario
world: combat
description: Conditional abilities come first, in file order, and only while their condition holds.
duration_s: 9
spawns: [{creature: planner, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: planner, amount: 1}
  - {at_s: 3, do: damage, by: ann, target: planner, amount: 600}
expect:
  - {event: ability, name: hit, between_s: [0, 2], count: {min: 2, max: 2}}
  - {event: ability, name: first, between_s: [4, 4]}
  - {event: ability, name: second, between_s: [6, 6]}
  - {event: ability, name: hit, between_s: [8, 8]}
  - {event: ability, count: {min: 5, max: 5}}
