format: instinct/scenario
world: combat
description: One that aggroes on sight forgets an idle enemy only once it has lost sight of it.
duration_s: 20
obstacles: [{at: [25, 0], size: [2, 30]}]
spawns: [{creature: forgetful, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 10, do: teleport, by: ann, to: [35, 0]}]
expect:
  - {event: evade, between_s: [14.8, 15.2]}
  - {event: evade, count: {min: 1, max: 1}}
  - {event: target, target: ann, count: {min: 1, max: 1}}
