format: instinct/scenario
world: combat
description: A ranged attacker at 125 % does not hide a melee one at 115 %.
duration_s: 3
spawns: [{creature: post, at: [0, 0]}]
players: [{id: tank, at: [2, 0]}, {id: ranger, at: [20, 0]}, {id: rogue, at: [0, 2]}]
script:
  - {at_s: 0, do: damage, by: tank, target: post, amount: 1000}
  - {at_s: 1, do: damage, by: ranger, target: post, amount: 1250}
  - {at_s: 2, do: damage, by: rogue, target: post, amount: 1150}
expect:
  - {event: target, target: ranger, count: {max: 0}}
  - {event: target, target: rogue, between_s: [2, 2.1]}
  - {value: agents.post.target, eq: rogue}
