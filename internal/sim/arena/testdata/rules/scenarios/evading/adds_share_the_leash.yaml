format: instinct/scenario
world: combat
description: Adds follow as far as their summoner's leash, not their own.
duration_s: 15
spawns: [{creature: tyrant, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: tyrant, amount: 400}, {at_s: 3, do: teleport, by: ann, to: [50, 0]}]
expect:
  - {event: evade, count: {max: 0}}
  - {value: agents.imp-1.at.0, gt: 45}
