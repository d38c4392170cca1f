format: instinct/scenario
world: combat
description: With min_range equal to optimal_range, it still settles.
duration_s: 20
spawns: [{creature: archer, at: [0, 0], params: {min_range: 12}}]
players: [{id: ann, at: [3, 4]}]
expect:
  - {event: action, between_s: [3, 20], count: {max: 0}}
  - {event: damage, agent: archer, count: {min: 9}}
