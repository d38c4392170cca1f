format: instinct/scenario
world: combat
description: When the enemy leaves the leash of the boss, its reset ends the fight for all.
duration_s: 16
spawns:
  - {creature: boss, at: [0, 0], group: pack, params: {leash_range: 10}}
  - {creature: grunt, id: a, at: [0, -4], group: pack}
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: boss, amount: 100}
  - {at_s: 2, do: teleport, by: ann, to: [20, 0]}
expect:
  - {event: reset, agent: boss, between_s: [7, 7.3]}
  - {event: evade, agent: a, between_s: [7, 7.3]}
  - {value: agents.a.target, eq: null}
