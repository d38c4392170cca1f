format: instinct/scenario
world: combat
description: The radius lies round the target, not the caster.
duration_s: 4
spawns: [{creature: bomber, at: [0, 0]}]
players: [{id: ann, at: [10, 0]}, {id: bo, at: [10, 3.9]}, {id: cy, at: [10, 4.1]}, {id: di, at: [1, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: bomber, amount: 1}]
expect:
  - {event: ability, at: [10, 0], radius: 4, ends_s: 2, between_s: [0, 0.2]}
  - {event: damage, target: ann, amount: 100, between_s: [2, 2.2]}
  - {value: agents.bo.hp, eq: 900}
  - {value: agents.cy.hp, eq: 1000}
  - {value: agents.di.hp, eq: 1000}
