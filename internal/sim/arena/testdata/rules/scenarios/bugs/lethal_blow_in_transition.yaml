format: instinct/scenario
world: combat
description: Killed in a transition that is not invulnerable, it dies once, though its enemies leave.
duration_s: 10
spawns: [{creature: tyrant, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: tyrant, amount: 700}
  - {at_s: 3, do: damage, by: ann, target: tyrant, amount: 300}
  - {at_s: 3.1, do: leave, by: ann}
expect:
  - {event: death, agent: tyrant, between_s: [3, 4.5], count: {min: 1, max: 1}}
  - {event: loot, count: {min: 1, max: 1}}
  - {event: reset, agent: tyrant, count: {max: 0}}
  - {event: announce, count: {min: 1, max: 1}}
