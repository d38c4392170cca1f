format: instinct/scenario
world: combat
description: Blows during a transition do not start it again.
duration_s: 8
spawns: [{creature: tyrant, at: [0, 300]}]
players: [{id: bob, at: [2, 300]}]
script:
  - {at_s: 1, do: damage, by: bob, target: tyrant, amount: 400}
  - {at_s: 3.5, do: damage, by: bob, target: tyrant, amount: 300}
  - {at_s: 4, do: damage, by: bob, target: tyrant, amount: 50}
  - {at_s: 4.5, do: damage, by: bob, target: tyrant, amount: 50}
  - {at_s: 5, do: damage, by: bob, target: tyrant, amount: 50}
expect:
  - {event: spawn, kind: imp, count: {min: 3, max: 3}}
  - {event: dialogue, text: Enough, count: {min: 1, max: 1}}
  - {event: phase, agent: tyrant, name: third, between_s: [5.5, 5.7], count: {min: 1, max: 1}}
  - {value: agents.tyrant.hp, eq: 150}
