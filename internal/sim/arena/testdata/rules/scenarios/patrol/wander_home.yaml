format: instinct/scenario
world: combat
description: A wanderer returns to where its fight began, and roams again.
duration_s: 30
spawns: [{creature: rover, at: [0, 0]}]
players: [{id: ann, at: [30, 0]}]
script: [{at_s: 5, do: damage, by: ann, target: rover, amount: 1}, {at_s: 12, do: leave, by: ann}]
expect:
  - {event: reset, count: {min: 1, max: 1}}
  - {event: action, name: patrol, between_s: [12, 30]}
  - {value: agents.rover.at.0, gt: -5, lt: 5}
