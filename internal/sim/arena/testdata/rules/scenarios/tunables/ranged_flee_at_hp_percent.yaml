format: instinct/scenario
world: combat
description: It flees at 20 % by default, and never at 0.
duration_s: 2
spawns: [{creature: archer, id: a, at: [0, 0]}, {creature: archer, id: b, at: [0, 100], params: {flee_at_hp_percent: 0}}]
players: [{id: ann, at: [10, 0]}, {id: bob, at: [10, 100]}]
script:
  - {at_s: 0, do: damage, by: ann, target: a, amount: 799}
  - {at_s: 0, do: damage, by: bob, target: b, amount: 999}
  - {at_s: 1, do: damage, by: ann, target: a, amount: 1}
expect:
  - {event: action, agent: a, name: flee_from_target, between_s: [1, 1.1]}
  - {event: action, agent: b, name: flee_from_target, count: {max: 0}}
