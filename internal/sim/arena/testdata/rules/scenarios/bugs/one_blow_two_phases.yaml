format: instinct/scenario
world: combat
description: A blow from 98 % to 5 % plays both transitions, in order and once.
duration_s: 12
spawns: [{creature: tyrant, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: tyrant, amount: 20}, {at_s: 1, do: damage, by: ann, target: tyrant, amount: 930}]
expect:
  - {event: dialogue, text: Rise, between_s: [1, 1.1]}
  - {event: phase, name: second, between_s: [3, 3.2]}
  - {event: dialogue, text: Enough, between_s: [3, 3.3]}
  - {event: phase, name: third, between_s: [5, 5.4]}
  - {event: phase, count: {min: 2, max: 2}}
  - {event: dialogue, count: {min: 2, max: 2}}
  - {event: animation, name: roar, count: {min: 1, max: 1}}
  - {event: spawn, kind: imp, count: {min: 3, max: 3}}
  - {value: agents.tyrant.hp, eq: 50}
