format: instinct/scenario
world: combat
description: Its adds despawn when it dies.
duration_s: 6
spawns: [{creature: tyrant, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: tyrant, amount: 400}
  - {at_s: 4, do: damage, by: ann, target: tyrant, amount: 600}
expect:
  - {event: despawn, agent: imp-1, between_s: [4, 4.2]}
  - {event: despawn, agent: imp-2, between_s: [4, 4.2]}
  - {event: ability, between_s: [4.2, 6], count: {max: 0}}
