format: instinct/scenario
world: combat
description: A group that was called stays in the fight while its caller does.
duration_s: 10
spawns:
  - {creature: grunt, id: a, at: [0, 0], group: pack, params: {call_for_help: true, help_range: 10}}
  - {creature: tethered, id: b, at: [-9, 0], group: second}
players: [{id: ann, at: [20, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: a, amount: 1}]
expect:
  - {event: help, agent: b}
  - {event: evade, count: {max: 0}}
