format: instinct/scenario
world: combat
description: At exactly min_range it does not move.
duration_s: 10
spawns: [{creature: archer, at: [0, 0]}]
players: [{id: ann, at: [8, 0]}]
expect:
  - {event: action, name: move_away_from_target, count: {max: 0}}
  - {value: agents.archer.at, eq: [0, 0]}
  - {event: damage, agent: archer, count: {min: 5, max: 5}}
