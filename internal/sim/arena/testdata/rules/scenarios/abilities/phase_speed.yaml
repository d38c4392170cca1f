format: instinct/scenario
world: combat
description: A phase's modifier changes its speed.
duration_s: 5
spawns: [{creature: shifter, at: [0, 0]}]
players: [{id: ann, at: [50, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: shifter, amount: 400}]
expect:
  - {value: agents.shifter.at.0, gt: 4.5, lt: 5.1}
