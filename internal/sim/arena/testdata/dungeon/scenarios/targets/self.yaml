format: instinct/scenario
world: combat
description: An effect for the caster changes its own damage while it lasts.
duration_s: 7
spawns: [{creature: berserker, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: berserker, amount: 1}]
expect:
  - {event: ability, name: rage, target: berserker, between_s: [0, 0.2]}
  - {event: damage, amount: 30, between_s: [2, 4.2], count: {min: 2, max: 2}}
  - {event: damage, amount: 10, between_s: [6, 6.2]}
