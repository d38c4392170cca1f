format: instinct/scenario
world: combat
description: It spends no heal on an ally that evades.
duration_s: 8
spawns: [{creature: priest, at: [0, 0]}, {creature: tethered, at: [0, 5]}]
players: [{id: ann, at: [30, 5]}]
script: [{at_s: 0, do: damage, by: ann, target: tethered, amount: 50}]
expect:
  - {event: evade}
  - {event: heal, count: {max: 0}}
