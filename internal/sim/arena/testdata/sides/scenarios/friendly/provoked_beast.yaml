format: instinct/scenario
world: combat
description: A beast that goes for a player becomes the guard's enemy.
duration_s: 10
spawns: [{creature: guard, id: guard, at: [0, 0]}, {creature: ox, id: ox, at: [5, 0]}]
players: [{id: ann, at: [7, 0]}]
script: [{at_s: 1, do: damage, by: ann, target: ox, amount: 5}]
expect:
  - {event: target, agent: guard, target: ox, between_s: [1, 1.2]}
  - {value: outcome, eq: win}
