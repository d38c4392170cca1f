format: instinct/scenario
world: combat
description: A melee or ranged creature goes round what blocks its attack.
duration_s: 10
obstacles: [{at: [1, 0], size: [0.5, 8]}, {at: [6, 100], size: [1, 10]}]
spawns: [{creature: grunt, at: [0, 0]}, {creature: archer, at: [0, 100]}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [12, 100]}]
script: [{at_s: 0, do: damage, by: ann, target: grunt, amount: 1}, {at_s: 0, do: damage, by: bob, target: archer, amount: 1}]
expect:
  - {event: ability, between_s: [0, 0.5], count: {max: 0}}
  - {event: damage, agent: grunt, count: {min: 3}}
  - {event: damage, agent: archer, count: {min: 3}}
  - {event: evade, count: {max: 0}}
