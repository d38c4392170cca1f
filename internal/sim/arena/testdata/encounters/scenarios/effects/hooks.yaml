# Hooks land on and round the bearer. on_end also follows a dispel and a death. A push is no move.
format: instinct/scenario
world: combat
duration_s: 8
spawns: [{creature: hexer, at: [0, 0]}]
players:
  - {id: tank, at: [2, 0]}
  - {id: ann, at: [20, 0], tags: [cursed]}
  - {id: beside_ann, at: [21, 0]}
  - {id: bo, at: [30, 0], tags: [cursed]}
  - {id: cy, at: [40, 0], tags: [cursed]}
  - {id: beside_cy, at: [41, 0]}
script:
  - {at_s: 1.2, do: dispel, by: tank, target: bo, tag: curse}
  - {at_s: 2.2, do: damage, by: tank, target: cy, amount: 1000}
  - {at_s: 6, do: move, by: tank, to: [9, 0]}
expect:
  - {event: damage, ability: tick, target: ann, count: {min: 6, max: 6}}
  - {event: damage, ability: tick, target: tank, count: {max: 0}}
  - {event: damage, ability: expire, target: beside_ann, t: 3}
  - {event: damage, ability: expire, count: {min: 1, max: 1}}
  - {event: damage, ability: end, t: 3, count: {min: 2, max: 2}}
  - {event: damage, ability: end, target: bo, t: 1.2}
  - {event: damage, ability: end, target: beside_cy, t: 2.2}
  - {event: moved, agent: tank, t: 5}
  - {event: damage, ability: move, between_s: [6, 6.2]}
  - {event: damage, ability: move, count: {min: 1, max: 1}}
  - {event: effect, name: ring, stacks: 0, between_s: [6, 6.2]}
