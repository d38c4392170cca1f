# A fish that has crossed its pond has done all it can. The dry land behind it is no room to flee.
format: instinct/scenario
world: wildlife
start: 2026-06-21T09:00:00Z
duration_s: 120
resources:
  - {tag: water, at: [0, 0], radius: 0.5}
  - {tag: water, at: [100, 0], radius: 1}
players: [{id: ann, at: [1, 0]}, {id: bob, at: [101.5, 0]}]
spawns:
  - {species: scardinius-erythrophthalmus, id: it, at: [0, 0]}
  - {species: scardinius-erythrophthalmus, id: other, at: [100, 0]}
expect:
  - {value: agents.other.at.0, lt: 99.5}
  - {value: stuck, eq: []}
