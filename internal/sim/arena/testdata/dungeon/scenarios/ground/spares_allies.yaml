format: instinct/scenario
world: combat
description: It spares the allies of the caster.
duration_s: 4
spawns: [{creature: bomber, at: [0, 0]}, {creature: grunt, at: [10, 1]}]
players: [{id: ann, at: [10, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: bomber, amount: 1}]
expect:
  - {value: agents.grunt.hp, eq: 1000}
  - {value: agents.ann.hp, eq: 900}
