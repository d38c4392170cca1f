format: instinct/scenario
world: combat
description: A pack sets how long a taunt holds.
duration_s: 4
spawns: [{creature: post, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [0, 2]}]
script: [{at_s: 1, do: taunt, by: bob, target: post}, {at_s: 1.5, do: damage, by: ann, target: post, amount: 100}]
expect:
  - {event: target, target: ann, between_s: [2, 2.1]}
