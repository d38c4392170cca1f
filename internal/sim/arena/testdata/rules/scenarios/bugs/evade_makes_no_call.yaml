format: instinct/scenario
world: combat
description: Struck on the way home, it calls nobody.
duration_s: 20
spawns:
  - {creature: grunt, at: [0, 0], params: {call_for_help: true}}
  - {creature: grunt, id: idler, at: [25, 10], params: {aggro_on_sight: false}}
players: [{id: ann, at: [10, 0]}]
script: [{at_s: 0, do: move, by: ann, to: [60, 0], speed: 4}, {at_s: 11, do: damage, by: ann, target: grunt, amount: 1}]
expect:
  - {event: evade, agent: grunt, count: {min: 1, max: 1}}
  - {event: help, count: {max: 0}}
  - {value: agents.idler.threat, eq: {}}
