format: instinct/scenario
world: combat
description: After a flight past its leash it goes home once, and is whole.
duration_s: 40
spawns: [{creature: grunt, at: [0, 0], params: {flee_at_hp_percent: 30}}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: grunt, amount: 800}, {at_s: 0.5, do: move, by: ann, to: [-50, 0], speed: 4.5}]
expect:
  - {event: evade, between_s: [11, 16]}
  - {event: evade, count: {min: 1, max: 1}}
  - {event: reset, count: {min: 1, max: 1}}
  - {value: agents.grunt.at, eq: [0, 0]}
  - {value: agents.grunt.hp, eq: 1000}
