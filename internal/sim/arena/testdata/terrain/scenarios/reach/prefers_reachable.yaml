format: instinct/scenario
world: combat
description: It turns from a ledge to one that it can reach, whatever threat and taunts say, and back when that one steps down.
duration_s: 14
obstacles: [{at: [20, 0], size: [10, 10]}]
spawns: [{creature: lord, id: m, at: [0, 0]}]
players: [{id: ann, at: [20, 0]}, {id: bob, at: [2, 0]}]
script:
  - {at_s: 2, do: damage, by: ann, target: m, amount: 400}
  - {at_s: 4, do: taunt, by: ann, target: m}
  - {at_s: 9, do: teleport, by: ann, to: [12, 0]}
expect:
  - {event: damage, agent: m, target: bob, between_s: [2, 9], count: {min: 3}}
  - {event: damage, agent: m, target: ann, between_s: [9, 12]}
  - {event: reset, count: {max: 0}}
