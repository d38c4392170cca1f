format: instinct/scenario
world: combat
description: With an attack_range below optimal_range, it closes to where it can fire, and stays.
duration_s: 20
spawns: [{creature: slinger, at: [0, 0]}]
players: [{id: ann, at: [14, 0]}]
expect:
  - {event: action, name: move_to_target, count: {min: 1, max: 1}}
  - {event: action, between_s: [3, 20], count: {max: 0}}
  - {event: damage, agent: slinger, count: {min: 9}}
