format: instinct/scenario
world: combat
description: On the way home it ignores a call that an idle neighbour answers.
duration_s: 20
spawns:
  - {creature: grunt, at: [0, 0]}
  - {creature: grunt, id: caller, at: [25, 10], params: {aggro_on_sight: false, call_for_help: true}}
  - {creature: grunt, id: idler, at: [25, 20], params: {aggro_on_sight: false}}
players: [{id: ann, at: [10, 0]}, {id: bob, at: [25, 35]}]
script: [{at_s: 0, do: move, by: ann, to: [60, 0], speed: 4}, {at_s: 11, do: damage, by: bob, target: caller, amount: 1}]
expect:
  - {event: help, agent: idler}
  - {event: help, agent: grunt, count: {max: 0}}
  - {event: target, agent: grunt, target: bob, count: {max: 0}}
  - {event: reset, agent: grunt, count: {min: 1, max: 1}}
