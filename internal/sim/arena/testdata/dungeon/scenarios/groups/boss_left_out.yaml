format: instinct/scenario
world: combat
description: While the boss is not in the fight, a member that leashes takes the others along.
duration_s: 20
spawns:
  - {creature: boss, at: [0, 0], group: pack, params: {leash_range: 10}}
  - {creature: grunt, id: a, at: [0, -4], group: pack}
  - {creature: tethered, id: b, at: [0, 4], group: pack}
players: [{id: ann, at: [30, 0], max_hp: 100000}]
script:
  - {at_s: 0, do: damage, by: ann, target: a, amount: 10}
expect:
  - {event: target, agent: boss, count: {max: 0}}
  - {event: evade, agent: a, count: {min: 1, max: 1}}
  - {event: evade, agent: b, count: {min: 1, max: 1}}
