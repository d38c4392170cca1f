format: instinct/scenario
world: combat
description: A passive_until_attacked creature ignores a bystander, and chases an attacker.
duration_s: 6
spawns: [{creature: boar, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [-10, 0]}]
script: [{at_s: 3, do: damage, by: bob, target: boar, amount: 1}]
expect:
  - {event: target, between_s: [0, 2.9], count: {max: 0}}
  - {event: damage, agent: boar, target: bob}
  - {value: agents.ann.hp, eq: 1000}
