format: instinct/scenario
world: combat
description: A reset ends an invulnerable phase.
duration_s: 14
spawns: [{creature: shielded, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bo, at: [50, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: shielded, amount: 500}
  - {at_s: 4, do: leave, by: ann}
  - {at_s: 12, do: damage, by: bo, target: shielded, amount: 30}
expect:
  - {event: reset, between_s: [9, 9.3]}
  - {event: despawn, agent: post-1}
  - {value: agents.shielded.hp, eq: 970}
  - {value: agents.shielded.phase, eq: open}
