format: instinct/scenario
world: combat
description: A cooldown does not outlast its fight.
duration_s: 12
spawns: [{creature: slugger, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [50, 0]}]
script: [{at_s: 1, do: leave, by: ann}, {at_s: 10, do: teleport, by: bob, to: [2, 0]}]
expect:
  - {event: ability, target: ann, count: {min: 1, max: 1}}
  - {event: ability, target: bob, between_s: [10, 10.2]}
