format: instinct/scenario
world: combat
description: A cast whose target has gone hits nobody else.
duration_s: 5
spawns: [{creature: caster, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [0, 2]}]
script:
  - {at_s: 0, do: damage, by: ann, target: caster, amount: 10}
  - {at_s: 0, do: damage, by: bob, target: caster, amount: 1}
  - {at_s: 1, do: leave, by: ann}
expect:
  - {event: ability, count: {min: 1, max: 1}}
  - {event: damage, agent: caster, count: {max: 0}}
  - {value: agents.caster.target, eq: bob}
