format: instinct/scenario
world: combat
description: It takes no damage and makes no attack in an invulnerable transition.
duration_s: 5
spawns: [{creature: tyrant, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: tyrant, amount: 400}
  - {at_s: 1, do: damage, by: ann, target: tyrant, amount: 100}
  - {at_s: 3, do: damage, by: ann, target: tyrant, amount: 50}
expect:
  - {event: damage, agent: ann, count: {min: 2, max: 2}}
  - {event: ability, agent: tyrant, between_s: [0, 1.9], count: {max: 0}}
  - {value: agents.tyrant.hp, eq: 550}
