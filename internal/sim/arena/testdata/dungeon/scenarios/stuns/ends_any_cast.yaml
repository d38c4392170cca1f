format: instinct/scenario
world: combat
description: A stun ends any cast.
duration_s: 5
spawns: [{creature: zealot, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: zealot, amount: 1}
  - {at_s: 1, do: stun, by: ann, target: zealot, for_s: 0.5}
expect:
  - {event: interrupted, name: hit, between_s: [1, 1.2]}
  - {value: agents.ann.hp, eq: 1000}
