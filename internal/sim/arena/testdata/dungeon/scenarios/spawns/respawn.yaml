format: instinct/scenario
world: combat
description: It returns at its spawn, whole, under the same id, as often as it dies.
duration_s: 20
spawns: [{creature: grunt, at: [0, 0], respawn_s: 5}]
players: [{id: ann, at: [0, 30]}]
script:
  - {at_s: 0, do: damage, by: ann, target: grunt, amount: 1}
  - {at_s: 3, do: damage, by: ann, target: grunt, amount: 1000}
  - {at_s: 10, do: damage, by: ann, target: grunt, amount: 1000}
expect:
  - {event: spawn, agent: grunt, at: [0, 0], between_s: [8, 8.2]}
  - {event: spawn, agent: grunt, between_s: [15, 15.2]}
  - {value: agents.grunt.hp, eq: 1000}
  - {value: agents.grunt.target, eq: null}
