format: instinct/scenario
world: combat
description: Drawn past its leash, it goes all the way home, once.
duration_s: 30
spawns: [{creature: grunt, at: [0, 0]}]
players: [{id: ann, at: [10, 0]}]
script: [{at_s: 0, do: move, by: ann, to: [60, 0], speed: 4}]
expect:
  - {event: evade, between_s: [7.8, 9], count: {min: 1, max: 1}}
  - {event: evade, count: {min: 1, max: 1}}
  - {event: reset, between_s: [15.5, 17.3], count: {min: 1, max: 1}}
  - {event: target, target: ann, count: {min: 1, max: 1}}
  - {value: agents.grunt.at, eq: [0, 0]}
