format: instinct/scenario
world: combat
description: A blow on a member pulls the boss.
duration_s: 1
spawns: [{creature: boss, at: [0, 0], group: pack}, {creature: grunt, id: a, at: [0, -4], group: pack}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: a, amount: 1}]
expect:
  - {value: agents.boss.target, eq: ann}
