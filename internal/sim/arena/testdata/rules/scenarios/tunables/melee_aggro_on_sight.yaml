format: instinct/scenario
world: combat
description: Without aggro_on_sight it waits for a blow.
duration_s: 5
spawns: [{creature: grunt, id: a, at: [0, 0]}, {creature: grunt, id: b, at: [0, 100], params: {aggro_on_sight: false}}]
players: [{id: ann, at: [5, 0]}, {id: bob, at: [5, 100]}]
script: [{at_s: 3, do: damage, by: bob, target: b, amount: 1}]
expect:
  - {event: target, agent: a, between_s: [0, 0.1]}
  - {event: target, agent: b, between_s: [3, 3.1]}
  - {event: target, count: {min: 2, max: 2}}
