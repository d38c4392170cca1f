format: instinct/scenario
world: combat
description: A boss with no path takes its group out of the fight.
duration_s: 12
obstacles:
  - {at: [30, 8], size: [18, 2]}
  - {at: [30, -8], size: [18, 2]}
  - {at: [22, 0], size: [2, 18]}
  - {at: [38, 0], size: [2, 18]}
spawns: [{creature: boss, at: [10, 0], group: pack}, {creature: grunt, id: a, at: [25, 0], group: pack}]
players: [{id: ann, at: [30, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: a, amount: 100}]
expect:
  - {event: reset, agent: boss, between_s: [5, 7.5], count: {min: 1, max: 1}}
  - {event: evade, agent: a, between_s: [5, 7.5], count: {min: 1, max: 1}}
  - {value: agents.boss.target, eq: null}
