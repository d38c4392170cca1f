format: instinct/scenario
world: combat
description: A melee creature in flight is not healed at its leash.
duration_s: 12
spawns: [{creature: grunt, at: [0, 0], params: {flee_at_hp_percent: 30}}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: grunt, amount: 800}, {at_s: 0.5, do: move, by: ann, to: [-100, 0], speed: 4.5}]
expect:
  - {event: evade, count: {max: 0}}
  - {value: agents.grunt.hp, eq: 200}
  - {value: agents.grunt.at.0, lt: -45}
