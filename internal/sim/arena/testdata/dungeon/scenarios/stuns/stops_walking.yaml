format: instinct/scenario
world: combat
description: A stunned creature stands, and then goes on.
duration_s: 5
spawns: [{creature: grunt, at: [0, 0]}]
players: [{id: ann, at: [35, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: grunt, amount: 1}
  - {at_s: 1, do: stun, by: ann, target: grunt, for_s: 3}
expect:
  - {value: agents.grunt.at.0, gt: 9.4, lt: 10.6}
  - {value: agents.grunt.at.1, gt: -0.6, lt: 0.6}
