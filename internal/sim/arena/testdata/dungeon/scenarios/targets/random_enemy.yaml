format: instinct/scenario
world: combat
description: A random enemy is one of the table, within the range of the ability.
duration_s: 40
spawns: [{creature: sniper, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bo, at: [0, 9]}, {id: cy, at: [0, 11]}, {id: di, at: [1, 1]}]
script:
  - {at_s: 0, do: damage, by: ann, target: sniper, amount: 50}
  - {at_s: 0, do: damage, by: bo, target: sniper, amount: 1}
  - {at_s: 0, do: damage, by: cy, target: sniper, amount: 1}
expect:
  - {event: damage, target: ann}
  - {event: damage, target: bo}
  - {event: damage, target: cy, count: {max: 0}}
  - {event: damage, target: di, count: {max: 0}}
  - {value: agents.sniper.target, eq: ann}
