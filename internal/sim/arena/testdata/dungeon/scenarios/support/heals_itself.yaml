format: instinct/scenario
world: combat
description: It heals itself.
duration_s: 3
spawns: [{creature: priest, at: [0, 0]}]
players: [{id: ann, at: [12, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: priest, amount: 500}]
expect:
  - {event: heal, target: priest, count: {min: 2, max: 2}}
