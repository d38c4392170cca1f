format: instinct/scenario
world: combat
description: It runs until the target is beyond flee_distance, then drops threat and goes home.
duration_s: 10
spawns: [{creature: grunt, at: [0, 0], params: {flee_at_hp_percent: 30, aggro_on_sight: false}}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: grunt, amount: 800}]
expect:
  - {event: evade, between_s: [3.6, 3.9]}
  - {event: reset, between_s: [7.1, 7.7]}
  - {value: agents.grunt.hp, eq: 1000}
  - {value: agents.grunt.threat, eq: {}}
