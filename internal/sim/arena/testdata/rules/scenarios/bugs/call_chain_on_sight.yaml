format: instinct/scenario
world: combat
description: A call reaches the next pack and no farther.
duration_s: 10
spawns:
  - {creature: grunt, id: a, at: [0, 0], params: {call_for_help: true}}
  - {creature: grunt, id: b, at: [12, 0], params: {call_for_help: true}}
  - {creature: grunt, id: c, at: [24, 0], params: {call_for_help: true}}
players: [{id: ann, at: [-14, 0]}]
expect:
  - {event: help, agent: b, caller: a, count: {min: 1, max: 1}}
  - {event: help, count: {min: 1, max: 1}}
  - {value: agents.b.target, eq: ann}
  - {value: agents.c.threat, eq: {}}
  - {value: agents.c.at, eq: [24, 0]}
