format: instinct/scenario
world: combat
description: A whole dummy idles, with an ambient animation now and then.
duration_s: 60
spawns: [{creature: dummy, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: dummy, amount: 1}]
expect:
  - {event: action, name: heal_to_full, count: {min: 1, max: 1}}
  - {event: action, name: idle, count: {min: 2, max: 2}}
  - {event: animation, count: {min: 1, max: 20}}
