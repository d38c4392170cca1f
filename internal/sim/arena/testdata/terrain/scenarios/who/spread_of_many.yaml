format: instinct/scenario
world: combat
description: A crowd that comes from one side finds room all round its target.
duration_s: 20
spawns: [{creature: grunt, count: 8, at: [0, 0]}]
players: [{id: ann, at: [10, 0], max_hp: 9000}]
expect:
  - {value: agents.grunt-6.at.0, gt: 12}
  - {value: agents.grunt-8.at.1, gt: 2}
