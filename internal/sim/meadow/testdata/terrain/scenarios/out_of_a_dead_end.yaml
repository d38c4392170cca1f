# It runs past a threat that has come close in a dead end.
format: instinct/scenario
world: wildlife
start: 2026-06-21T09:00:00Z
duration_s: 60
obstacles:
  - {at: [-2, 0], size: [1, 6]}
  - {at: [3, 2.5], size: [10, 1]}
  - {at: [3, -2.5], size: [10, 1]}
resources:
  - {tag: seed, at: [60, 60], radius: 1}
  - {tag: water, at: [60, 50], radius: 1}
  - {tag: shelter, at: [50, 60], radius: 1}
players:
  - {id: ann, at: [1, 0]}
spawns: [{species: vole, id: it, at: [0, 0]}]
expect:
  - {event: state, name: bolt}
  - {event: state, name: look_back, between_s: [0, 15]}
  - {value: stuck, eq: []}
  - {value: dithering, eq: []}
