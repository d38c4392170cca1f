format: instinct/scenario
world: combat
description: After a kill far from its spawn, a pet stays with its owner.
duration_s: 70
size_m: [600, 100]
spawns: [{creature: wolf, id: rex, at: [0, 2], owner: ann}, {creature: ox, id: ox, at: [210, 0]}]
players: [{id: ann, at: [0, 0]}]
script: [{at_s: 0, do: move, by: ann, to: [200, 0], speed: 5}, {at_s: 45, do: damage, by: ann, target: ox, amount: 700}]
expect:
  - {event: target, agent: rex, target: ox, t: 45}
  - {event: death, agent: ox}
  - {value: agents.rex.at.0, gt: 196, lt: 204}
  - {value: outcome, eq: win}
  - {value: stuck, eq: []}
