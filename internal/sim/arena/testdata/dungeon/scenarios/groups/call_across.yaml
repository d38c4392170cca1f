format: instinct/scenario
world: combat
description: A call that reaches one member brings its whole group, which calls nobody.
duration_s: 3
spawns:
  - {creature: grunt, id: a, at: [0, 0], group: pack, params: {call_for_help: true, help_range: 10}}
  - {creature: grunt, id: b, at: [-9, 0], group: second, params: {call_for_help: true, help_range: 10}}
  - {creature: grunt, id: c, at: [-18, 0], group: second, params: {call_for_help: true, help_range: 10}}
  - {creature: grunt, id: d, at: [-25, 0], group: third}
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: a, amount: 1}]
expect:
  - {event: help, agent: b, caller: a}
  - {value: agents.c.target, eq: ann}
  - {value: agents.d.target, eq: null}
