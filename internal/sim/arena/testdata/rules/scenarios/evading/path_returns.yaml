format: instinct/scenario
world: combat
description: A path that comes back in time ends the count.
duration_s: 12
obstacles: [{at: [30, 0], radius: 8}]
spawns: [{creature: grunt, at: [0, 0]}]
players: [{id: ann, at: [30, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: grunt, amount: 500}
  - {at_s: 4, do: teleport, by: ann, to: [10, 10]}
  - {at_s: 7, do: teleport, by: ann, to: [30, 0]}
expect:
  - {event: evade, between_s: [0, 11.8], count: {max: 0}}
  - {value: agents.grunt.hp, eq: 500}
