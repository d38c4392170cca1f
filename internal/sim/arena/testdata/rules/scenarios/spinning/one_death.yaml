format: instinct/scenario
world: combat
description: A creature dies once, and does nothing more.
duration_s: 5
spawns: [{creature: grunt, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 1, do: damage, by: ann, target: grunt, amount: 1000}
  - {at_s: 2, do: damage, by: ann, target: grunt, amount: 1000}
expect:
  - {event: death, count: {min: 1, max: 1}}
  - {event: ability, between_s: [1, 5], count: {max: 0}}
  - {event: action, between_s: [1.1, 5], count: {max: 0}}
  - {value: agents.grunt.alive, eq: false}
  - {value: agents.grunt.hp, eq: 0}
