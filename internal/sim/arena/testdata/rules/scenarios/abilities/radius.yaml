format: instinct/scenario
world: combat
description: A cast with a radius holds the caster still, and lands round it whatever its target does.
duration_s: 2.1
spawns: [{creature: bomber, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [-5, 0]}, {id: cat, at: [-7, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: bomber, amount: 1}, {at_s: 0.5, do: teleport, by: ann, to: [20, 0]}]
expect:
  - {event: ability, radius: 6, at: [0, 0], ends_s: 2}
  - {event: damage, target: bob, between_s: [2, 2]}
  - {event: damage, agent: bomber, count: {min: 1, max: 1}}
  - {value: agents.bomber.at.0, lt: 0.6}
