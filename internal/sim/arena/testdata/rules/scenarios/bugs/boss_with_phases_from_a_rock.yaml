format: instinct/scenario
world: combat
description: A transition does not start the 5 s without a path again.
duration_s: 16
obstacles: [{at: [30, 0], radius: 8}]
spawns: [{creature: tyrant, at: [0, 0]}]
players: [{id: ann, at: [30, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: tyrant, amount: 200}
  - {at_s: 2, do: damage, by: ann, target: tyrant, amount: 200}
  - {at_s: 4.5, do: damage, by: ann, target: tyrant, amount: 200}
  - {at_s: 6.5, do: damage, by: ann, target: tyrant, amount: 200}
  - {at_s: 9.5, do: damage, by: ann, target: tyrant, amount: 200}
expect:
  - {event: reset, agent: tyrant, between_s: [5, 9.4]}
  - {event: death, agent: tyrant, count: {max: 0}}
