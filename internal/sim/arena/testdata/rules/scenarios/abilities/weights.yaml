format: instinct/scenario
world: combat
description: Of 400 draws at weights 3, 1 and 0, about 300, 100 and none.
duration_s: 80
spawns: [{creature: gambler, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: gambler, amount: 1}]
expect:
  - {event: ability, name: often, count: {min: 270, max: 330}}
  - {event: ability, name: seldom, count: {min: 70, max: 130}}
  - {event: ability, name: never, count: {max: 0}}
