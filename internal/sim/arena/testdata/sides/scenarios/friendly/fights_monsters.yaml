format: instinct/scenario
world: combat
description: A friendly creature and a monster attack each other, and it leaves the player and a passive beast alone.
duration_s: 12
spawns: [{creature: guard, id: guard, at: [0, 0]}, {creature: grunt, id: grunt, at: [10, 0]}, {creature: ox, id: ox, at: [0, 3]}]
players: [{id: ann, at: [-10, 0]}]
script: [{at_s: 10, do: damage, by: ann, target: guard, amount: 5}]
expect:
  - {event: damage, agent: grunt, target: guard}
  - {event: death, agent: grunt}
  - {event: target, target: ann, count: {max: 0}}
  - {event: target, target: ox, count: {max: 0}}
  - {value: agents.guard.hp, eq: 995}
  - {value: agents.guard.friendly, eq: true}
