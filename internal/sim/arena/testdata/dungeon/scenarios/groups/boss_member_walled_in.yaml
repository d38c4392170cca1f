format: instinct/scenario
world: combat
description: A member with no path waits for its boss, and is not healed every few seconds.
duration_s: 20
obstacles:
  - {at: [0, 13], size: [7, 1]}
  - {at: [0, 7], size: [7, 1]}
  - {at: [3, 10], size: [1, 7]}
  - {at: [-3, 10], size: [1, 7]}
spawns: [{creature: boss, at: [0, 0], group: pack}, {creature: grunt, id: a, at: [0, 10], group: pack}]
players: [{id: ann, at: [2, 0], max_hp: 100000}]
script: [{at_s: 0, do: damage, by: ann, target: a, amount: 100}]
expect:
  - {event: evade, count: {max: 0}}
  - {value: agents.a.hp, eq: 900}
