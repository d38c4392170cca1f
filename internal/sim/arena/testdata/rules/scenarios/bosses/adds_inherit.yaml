format: instinct/scenario
world: combat
description: Adds are numbered, and start with a copy of the boss's table.
duration_s: 1
spawns: [{creature: tyrant, at: [0, 0]}]
players: [{id: ann, at: [40, 0]}, {id: bob, at: [0, 40]}]
script:
  - {at_s: 0, do: damage, by: ann, target: tyrant, amount: 300}
  - {at_s: 0, do: damage, by: bob, target: tyrant, amount: 100}
  - {at_s: 0.5, do: damage, by: bob, target: imp-2, amount: 10}
expect:
  - {value: agents.imp-1.threat, eq: {ann: 300, bob: 100}}
  - {value: agents.imp-2.threat, eq: {ann: 300, bob: 110}}
  - {value: agents.tyrant.threat.bob, eq: 100}
  - {value: agents.imp-1.target, eq: ann}
