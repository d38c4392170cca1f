format: instinct/scenario
world: combat
description: A fight that begins with a taunt has its call.
duration_s: 3
spawns: [{creature: grunt, id: a, at: [0, 0], params: {call_for_help: true}}, {creature: grunt, id: b, at: [-10, 0]}]
players: [{id: ann, at: [20, 0]}]
script: [{at_s: 1, do: taunt, by: ann, target: a}]
expect:
  - {event: help, agent: b, count: {min: 1, max: 1}}
