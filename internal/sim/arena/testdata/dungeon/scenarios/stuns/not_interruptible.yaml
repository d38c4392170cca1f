format: instinct/scenario
world: combat
description: Other casts go on.
duration_s: 3
spawns: [{creature: zealot, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: zealot, amount: 1}
  - {at_s: 1, do: interrupt, by: ann, target: zealot}
expect:
  - {event: interrupted, count: {max: 0}}
  - {value: agents.ann.hp, eq: 900}
