format: instinct/scenario
world: combat
description: One member with an empty table does not evade alone.
duration_s: 10
spawns:
  - {creature: forgetful, id: a, at: [0, 0], group: pack}
  - {creature: grunt, id: b, at: [0, -4], group: pack}
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: a, amount: 100}]
expect:
  - {event: evade, count: {max: 0}}
  - {value: agents.a.hp, eq: 900}
