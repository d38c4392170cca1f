format: instinct/scenario
world: combat
description: Stat modifiers are the current phase's alone, applied once.
duration_s: 9
spawns: [{creature: shifter, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 3, do: damage, by: ann, target: shifter, amount: 400}
  - {at_s: 6, do: damage, by: ann, target: shifter, amount: 300}
expect:
  - {event: damage, agent: shifter, amount: 10, count: {min: 6, max: 6}}
  - {event: damage, agent: shifter, amount: 20, count: {min: 5, max: 6}}
  - {event: damage, agent: shifter, amount: 30, count: {min: 5, max: 6}}
