format: instinct/scenario
world: combat
description: One that flees leaves the rest to fight, and comes back to them.
duration_s: 30
spawns:
  - {creature: grunt, id: a, at: [0, 0], group: pack, params: {flee_at_hp_percent: 30}}
  - {creature: grunt, id: b, at: [0, -4], group: pack}
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: a, amount: 800}]
expect:
  - {event: evade, agent: a, count: {min: 1, max: 1}}
  - {event: evade, agent: b, count: {max: 0}}
  - {value: agents.a.target, eq: ann}
  - {value: agents.a.hp, eq: 1000}
