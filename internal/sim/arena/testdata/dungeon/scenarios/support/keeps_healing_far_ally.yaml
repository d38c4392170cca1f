format: instinct/scenario
world: combat
description: It stays by a distant ally until that is well.
duration_s: 14
spawns: [{creature: priest, at: [0, 0]}, {creature: post, at: [-30, 0]}]
players: [{id: ann, at: [12, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: post, amount: 550}]
expect:
  - {event: heal, target: post, count: {min: 5, max: 5}}
  - {event: action, agent: priest, name: move_to_target, between_s: [0.5, 9.5], count: {max: 0}}
