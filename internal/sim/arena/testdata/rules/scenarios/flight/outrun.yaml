format: instinct/scenario
world: combat
description: Unable to gain ground, it turns and fights.
duration_s: 12
spawns: [{creature: stroller, at: [0, 0]}]
players: [{id: ann, at: [4, 0]}]
script: [{at_s: 0, do: move, by: ann, to: [-30, 0], speed: 1}]
expect:
  - {event: damage, agent: stroller, count: {min: 2}}
  - {event: evade, count: {max: 0}}
