format: instinct/scenario
world: combat
description: During a cast no other ability starts.
duration_s: 8
spawns: [{creature: chanter, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: chanter, amount: 1}]
expect:
  - {event: ability, count: {min: 3, max: 3}}
  - {event: damage, agent: chanter, count: {min: 2, max: 2}}
