format: instinct/scenario
world: combat
description: It calls again in its next fight.
duration_s: 22
spawns: [{creature: grunt, id: a, at: [0, 0], params: {call_for_help: true}}, {creature: grunt, id: b, at: [-10, 0]}]
players: [{id: ann, at: [10, 0]}, {id: bob, at: [50, 0]}]
script: [{at_s: 2, do: leave, by: ann}, {at_s: 20, do: teleport, by: bob, to: [10, 0]}]
expect:
  - {event: help, between_s: [0, 0.1]}
  - {event: help, between_s: [20, 20.1]}
  - {event: help, count: {min: 2, max: 2}}
