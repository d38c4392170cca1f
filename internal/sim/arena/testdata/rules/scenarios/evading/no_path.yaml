format: instinct/scenario
world: combat
description: It evades after 5 s with no path to its target.
duration_s: 8
obstacles: [{at: [30, 0], radius: 8}]
spawns: [{creature: grunt, at: [0, 0]}]
players: [{id: ann, at: [30, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: grunt, amount: 500}]
expect:
  - {event: evade, between_s: [5, 5.2]}
  - {event: evade, count: {min: 1, max: 1}}
  - {value: agents.grunt.hp, eq: 1000}
