format: instinct/scenario
world: combat
description: It flees at the threshold, and by default never.
duration_s: 3
spawns: [{creature: grunt, id: a, at: [0, 0]}, {creature: grunt, id: b, at: [0, 100], params: {flee_at_hp_percent: 30}}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [2, 100]}]
script:
  - {at_s: 0, do: damage, by: ann, target: a, amount: 999}
  - {at_s: 0, do: damage, by: bob, target: b, amount: 699}
  - {at_s: 1, do: damage, by: bob, target: b, amount: 1}
expect:
  - {event: action, agent: a, name: flee_from_target, count: {max: 0}}
  - {event: action, agent: b, name: flee_from_target, between_s: [1, 1.1]}
  - {value: agents.b.at.0, lt: -9}
