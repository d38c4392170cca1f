format: instinct/scenario
world: combat
description: The reset event marks its arrival.
duration_s: 12
spawns: [{creature: grunt, at: [0, 0]}]
players: [{id: ann, at: [22.4, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: grunt, amount: 500}, {at_s: 5, do: leave, by: ann}]
expect:
  - {event: reset, between_s: [8.8, 9.2]}
  - {event: reset, count: {min: 1, max: 1}}
  - {value: agents.grunt.at, eq: [0, 0]}
