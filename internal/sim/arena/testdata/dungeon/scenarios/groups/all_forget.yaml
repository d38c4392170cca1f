format: instinct/scenario
world: combat
description: They do not keep reminding each other of an idle enemy.
duration_s: 10
spawns:
  - {creature: forgetful, id: a, at: [0, 0], group: pack}
  - {creature: forgetful, id: b, at: [0, -4], group: pack}
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: a, amount: 1}]
expect:
  - {event: evade, between_s: [3, 3.3], count: {min: 2, max: 2}}
  - {event: evade, count: {min: 2, max: 2}}
