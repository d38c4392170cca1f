format: instinct/scenario
world: combat
description: A chaser closes to stop_distance, though its tree attacks from attack_range.
duration_s: 5
spawns: [{creature: grunt, at: [0, 0]}]
players: [{id: ann, at: [10, 0]}]
expect:
  - {value: agents.grunt.at.0, gt: 7.59, lt: 7.61}
