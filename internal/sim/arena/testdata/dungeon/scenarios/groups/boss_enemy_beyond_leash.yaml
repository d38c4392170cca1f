format: instinct/scenario
world: combat
description: An enemy beyond the leash of the boss is fought by the members alone, who then evade.
duration_s: 14
spawns:
  - {creature: boss, at: [0, 0], group: pack, params: {leash_range: 10}}
  - {creature: grunt, id: a, at: [0, -4], group: pack}
players: [{id: ann, at: [20, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: a, amount: 1}, {at_s: 6, do: leave, by: ann}]
expect:
  - {event: target, agent: boss, count: {max: 0}}
  - {event: damage, agent: a}
  - {value: agents.a.at.0, gt: -0.6, lt: 0.6}
  - {value: agents.a.at.1, gt: -4.6, lt: -3.4}
