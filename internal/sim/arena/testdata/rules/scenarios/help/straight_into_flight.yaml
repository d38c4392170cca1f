format: instinct/scenario
world: combat
description: A blow that puts it to flight at once still has its call.
duration_s: 3
spawns:
  - {creature: grunt, id: a, at: [0, 0], params: {call_for_help: true, flee_at_hp_percent: 30}}
  - {creature: grunt, id: b, at: [-10, 5]}
players: [{id: ann, at: [16, 0]}]
script: [{at_s: 1, do: damage, by: ann, target: a, amount: 800}]
expect:
  - {event: help, agent: b, count: {min: 1, max: 1}}
