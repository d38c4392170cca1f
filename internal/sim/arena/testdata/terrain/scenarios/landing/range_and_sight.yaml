format: instinct/scenario
world: combat
description: A cast lands within the slack, and is cancelled beyond it or behind a wall.
duration_s: 3
size_m: [400, 100]
obstacles: [{at: [105, 5], size: [10, 1]}]
spawns: [{creature: mage, id: a, at: [-100, 0]}, {creature: mage, id: b, at: [0, 0]}, {creature: mage, id: c, at: [100, 0]}]
players: [{id: ann, at: [-95, 0]}, {id: bob, at: [5, 0]}, {id: cat, at: [105, 0]}]
script:
  - {at_s: 1.95, do: teleport, by: ann, to: [-88.1, 0]}
  - {at_s: 1.95, do: teleport, by: bob, to: [12.1, 0]}
  - {at_s: 1.95, do: teleport, by: cat, to: [105, 7]}
expect:
  - {event: cancelled, agent: b}
  - {event: cancelled, agent: c, why: out_of_sight}
  - {event: damage, target: bob, count: {max: 0}}
  - {event: damage, target: cat, count: {max: 0}}
