format: instinct/scenario
world: combat
description: A cast dies with its caster, radius or not.
duration_s: 5
spawns: [{creature: bomber, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: bomber, amount: 1}, {at_s: 1, do: damage, by: ann, target: bomber, amount: 5000}]
expect:
  - {event: ability, count: {min: 1, max: 1}}
  - {event: damage, agent: bomber, count: {max: 0}}
