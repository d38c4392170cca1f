format: instinct/scenario
world: combat
description: A caller that is led past another pack does not call again.
duration_s: 10
spawns:
  - {creature: grunt, id: a, at: [0, 0], params: {call_for_help: true}}
  - {creature: grunt, id: b, at: [30, 8], params: {aggro_on_sight: false}}
players: [{id: ann, at: [5, 0]}]
script: [{at_s: 0, do: move, by: ann, to: [35, 0], speed: 5}, {at_s: 8, do: damage, by: ann, target: a, amount: 10}]
expect:
  - {value: agents.a.at.0, gt: 30}
  - {event: help, count: {max: 0}}
  - {value: agents.b.threat, eq: {}}
