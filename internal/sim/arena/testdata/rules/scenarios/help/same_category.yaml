format: instinct/scenario
world: combat
description: A call alerts its own category only, and they take the caller's target.
duration_s: 3
spawns:
  - {creature: grunt, id: a, at: [0, 0], params: {call_for_help: true}}
  - {creature: grunt, id: b, at: [-10, 0], params: {aggro_on_sight: false}}
  - {creature: stranger, at: [-10, 2], params: {aggro_on_sight: false}}
players: [{id: ann, at: [10, 0]}, {id: bob, at: [-20, 0]}]
expect:
  - {event: help, agent: b, caller: a}
  - {event: help, count: {min: 1, max: 1}}
  - {value: agents.b.target, eq: ann}
  - {value: agents.stranger.target, eq: null}
