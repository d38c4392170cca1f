format: instinct/scenario
world: combat
description: An ability that a phase enables is off until then, and phases' changes add up.
duration_s: 30
spawns: [{creature: shifter, at: [0, 0]}]
players: [{id: ann, at: [2, 0], max_hp: 5000}]
script:
  - {at_s: 10, do: damage, by: ann, target: shifter, amount: 400}
  - {at_s: 20, do: damage, by: ann, target: shifter, amount: 300}
expect:
  - {event: ability, name: hit, between_s: [0, 10], count: {min: 19}}
  - {event: ability, name: hit, between_s: [10.1, 30], count: {max: 0}}
  - {event: ability, name: kick, between_s: [0, 9.9], count: {max: 0}}
  - {event: ability, name: bite, between_s: [0, 19.9], count: {max: 0}}
  - {event: ability, name: kick, between_s: [20.1, 30]}
  - {event: ability, name: bite, between_s: [20.1, 30]}
