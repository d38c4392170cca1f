format: instinct/scenario
world: combat
description: It goes for what goes for its owner, and turns to what the owner strikes.
duration_s: 6
spawns: [{creature: wolf, id: rex, at: [-8, 0], owner: ann}, {creature: grunt, id: a, at: [10, 0]}, {creature: ox, id: b, at: [0, 5]}]
players: [{id: ann, at: [0, 0]}]
script: [{at_s: 4, do: damage, by: ann, target: b, amount: 1}]
expect:
  - {event: target, agent: rex, target: a, between_s: [0, 0.2]}
  - {event: target, agent: rex, target: b, t: 4}
