format: instinct/scenario
world: combat
description: Before a target that stands still, it backs off once and stays.
duration_s: 20
spawns: [{creature: archer, at: [0, 0]}]
players: [{id: ann, at: [5, 0]}]
expect:
  - {event: action, name: move_away_from_target, count: {min: 1, max: 1}}
  - {event: action, between_s: [3, 20], count: {max: 0}}
  - {value: agents.archer.at.0, gt: -7.6, lt: -6.9}
  - {event: damage, agent: archer, count: {min: 9}}
