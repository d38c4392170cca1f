format: instinct/scenario
world: combat
description: It walks past an enemy who stands inside the leash, on its way home.
duration_s: 30
spawns: [{creature: grunt, at: [0, 0]}]
players: [{id: ann, at: [10, 0]}]
script: [{at_s: 0, do: move, by: ann, to: [46, 0], speed: 4}, {at_s: 10, do: teleport, by: ann, to: [25, 1]}]
expect:
  - {event: evade, count: {min: 1, max: 1}}
  - {event: reset, count: {min: 1, max: 1}}
  - {event: target, target: ann, count: {min: 1, max: 1}}
  - {event: ability, between_s: [9, 30], count: {max: 0}}
  - {value: agents.grunt.at, eq: [0, 0]}
