format: instinct/scenario
world: combat
description: A group that was called leashes by itself.
duration_s: 10
spawns:
  - {creature: grunt, id: a, at: [0, 0], group: pack, params: {call_for_help: true, help_range: 10}}
  - {creature: tethered, id: b, at: [-9, 0], group: second}
players: [{id: ann, at: [20, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: a, amount: 1}]
expect:
  - {event: evade, agent: b, count: {min: 1, max: 1}}
  - {event: evade, agent: a, count: {max: 0}}
