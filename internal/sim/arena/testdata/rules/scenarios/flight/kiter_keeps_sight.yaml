format: instinct/scenario
world: combat
description: It does not back away to where it cannot see its target.
duration_s: 12
obstacles: [{at: [-4, 0], size: [1, 5]}]
spawns: [{creature: archer, at: [0, 0]}]
players: [{id: ann, at: [3, 0]}]
expect:
  - {event: action, name: move_away_from_target}
  - {event: damage, agent: archer, count: {min: 4}}
  - {event: action, name: move_to_target, count: {max: 0}}
  - {event: evade, count: {max: 0}}
