format: instinct/scenario
world: combat
description: A creature is its own ally.
duration_s: 2
spawns: [{creature: medic, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: medic, amount: 600}]
expect:
  - {event: heal, agent: medic, target: medic, between_s: [0, 0.2]}
