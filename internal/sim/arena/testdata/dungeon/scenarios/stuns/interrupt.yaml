format: instinct/scenario
world: combat
description: An interrupt ends the cast, and the cooldown stays spent.
duration_s: 9
spawns: [{creature: caster, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: caster, amount: 1}
  - {at_s: 1, do: interrupt, by: ann, target: caster}
expect:
  - {event: interrupted, agent: caster, name: hit, between_s: [1, 1.2], count: {min: 1, max: 1}}
  - {event: ability, between_s: [0.1, 5.9], count: {max: 0}}
  - {event: damage, agent: caster, between_s: [8, 8.2]}
  - {value: agents.ann.hp, eq: 900}
