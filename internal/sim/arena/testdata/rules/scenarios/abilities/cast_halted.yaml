format: instinct/scenario
world: combat
description: A halted cast has no effect and refunds nothing.
duration_s: 8
spawns: [{creature: caster, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: caster, amount: 1}, {at_s: 1, do: teleport, by: ann, to: [8, 0]}]
expect:
  - {event: damage, agent: caster, count: {max: 0}}
  - {event: ability, between_s: [6, 6]}
  - {event: ability, count: {min: 2, max: 2}}
