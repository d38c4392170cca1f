format: instinct/scenario
world: combat
description: The event and the cooldown come at the start of a cast, and the effect at its end.
duration_s: 8
spawns: [{creature: caster, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: caster, amount: 1}]
expect:
  - {event: ability, ends_s: 3, between_s: [0, 0]}
  - {event: damage, agent: caster, between_s: [3, 3]}
  - {event: damage, agent: caster, count: {min: 1, max: 1}}
  - {event: ability, ends_s: 9, between_s: [6, 6]}
