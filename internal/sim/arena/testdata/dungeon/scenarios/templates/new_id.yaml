format: instinct/scenario
world: combat
description: An ability with a new id joins the inherited ones.
duration_s: 30
spawns: [{creature: twin_blade, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: twin_blade, amount: 1}]
expect:
  - {event: damage, ability: hit}
  - {event: damage, ability: stab, count: {min: 1, max: 1}}
