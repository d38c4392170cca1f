# Walls stop a push and, with needs_sight, a blast. A pull ends at the centre.
format: instinct/scenario
world: combat
duration_s: 3
size_m: [100, 100]
obstacles: [{at: [-6, 0], size: [1, 100]}]
spawns: [{creature: thrower, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bo, at: [-3, 0]}, {id: cy, at: [-9, 0]}]
expect:
  - {event: moved, agent: ann, at: [10, 0], by: thrower, t: 0}
  - {event: damage, target: bo}
  - {event: damage, target: cy, count: {max: 0}}
  - {event: moved, agent: ann, at: [0, 0], t: 2}
  - {value: agents.cy.at.0, lt: -6}
