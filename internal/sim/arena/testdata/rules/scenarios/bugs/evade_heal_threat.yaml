format: instinct/scenario
world: combat
description: Healing its former target gives no threat on the way home.
duration_s: 30
spawns: [{creature: grunt, at: [0, 0]}]
players: [{id: ann, at: [10, 0]}, {id: bob, at: [25, 20]}]
script: [{at_s: 0, do: move, by: ann, to: [60, 0], speed: 4}, {at_s: 10, do: heal, by: bob, target: ann, amount: 10}]
expect:
  - {event: heal, agent: bob}
  - {event: target, target: bob, count: {max: 0}}
  - {event: reset, count: {min: 1, max: 1}}
  - {value: agents.grunt.threat, eq: {}}
