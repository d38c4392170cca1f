format: instinct/scenario
world: combat
description: An effect lands on those hit, and on nobody else.
duration_s: 6
spawns: [{creature: spore, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bo, at: [0, 4]}, {id: cy, at: [0, 6]}]
script: [{at_s: 0, do: damage, by: ann, target: spore, amount: 1}]
expect:
  - {value: agents.ann.hp, eq: 980}
  - {value: agents.bo.hp, eq: 980}
  - {value: agents.cy.hp, eq: 1000}
