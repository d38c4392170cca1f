format: instinct/scenario
world: combat
description: A member that leashes does not reset the boss, nor run back and forth.
duration_s: 20
spawns:
  - {creature: boss, at: [0, 0], group: pack}
  - {creature: grunt, id: a, at: [0, -4], group: pack}
  - {creature: tethered, id: b, at: [0, 4], group: pack}
players: [{id: ann, at: [30, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: boss, amount: 100}]
expect:
  - {event: evade, agent: b, count: {min: 1, max: 1}}
  - {event: evade, agent: a, count: {max: 0}}
  - {value: agents.boss.hp, eq: 900}
