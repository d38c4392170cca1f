format: instinct/scenario
world: combat
description: Without respawn_s it stays dead.
duration_s: 60
spawns: [{creature: grunt, at: [0, 0]}]
players: [{id: ann, at: [0, 30]}]
script: [{at_s: 0, do: damage, by: ann, target: grunt, amount: 1000}]
expect:
  - {event: spawn, agent: grunt, count: {min: 1, max: 1}}
  - {value: agents.grunt.alive, eq: false}
