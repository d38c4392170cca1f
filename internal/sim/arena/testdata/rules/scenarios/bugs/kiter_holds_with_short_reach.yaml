format: instinct/scenario
world: combat
description: With an attack_range below optimal_range, it stops where it can still fire.
duration_s: 20
spawns: [{creature: slinger, at: [0, 0]}]
players: [{id: ann, at: [5, 0]}]
expect:
  - {event: action, name: move_away_from_target, count: {min: 1, max: 1}}
  - {event: action, name: move_to_target, count: {max: 0}}
  - {value: agents.slinger.at.0, gt: -5.01, lt: -4.4}
  - {event: damage, agent: slinger, count: {min: 9}}
