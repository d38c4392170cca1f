format: instinct/scenario
world: combat
description: A member with a short leash stays in the fight of its boss, blow after blow.
duration_s: 20
spawns:
  - {creature: boss, at: [0, 0], group: pack}
  - {creature: grunt, id: a, at: [0, -4], group: pack}
  - {creature: tethered, id: b, at: [0, 4], group: pack}
players: [{id: ann, at: [30, 0], max_hp: 100000}]
script:
  - {at_s: 0, do: damage, by: ann, target: boss, amount: 10}
  - {at_s: 5, do: damage, by: ann, target: boss, amount: 10}
  - {at_s: 10, do: damage, by: ann, target: boss, amount: 10}
  - {at_s: 15, do: damage, by: ann, target: boss, amount: 10}
expect:
  - {event: evade, count: {max: 0}}
  - {event: damage, agent: b}
  - {value: agents.boss.hp, eq: 960}
