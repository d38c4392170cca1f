format: instinct/scenario
world: combat
description: One who has answered a call does not call when it is struck itself.
duration_s: 10
spawns:
  - {creature: grunt, id: a, at: [0, 0], params: {call_for_help: true}}
  - {creature: grunt, id: b, at: [12, 0], params: {call_for_help: true}}
  - {creature: grunt, id: c, at: [24, 0], params: {call_for_help: true}}
players: [{id: ann, at: [-20, 0]}]
script: [{at_s: 1, do: damage, by: ann, target: a, amount: 10}, {at_s: 1.2, do: damage, by: ann, target: b, amount: 10}]
expect:
  - {event: help, agent: b, caller: a, count: {min: 1, max: 1}}
  - {event: help, count: {min: 1, max: 1}}
  - {value: agents.c.threat, eq: {}}
