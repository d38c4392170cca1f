format: instinct/scenario
world: combat
description: An interrupt with no cast is not saved up.
duration_s: 9
spawns: [{creature: caster, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: caster, amount: 1}
  - {at_s: 5.9, do: interrupt, by: ann, target: caster}
expect:
  - {event: interrupted, count: {max: 0}}
  - {value: agents.ann.hp, eq: 800}
