# It leaves two threats sideways.
format: instinct/scenario
world: wildlife
start: 2026-06-21T09:00:00Z
duration_s: 60
resources:
  - {tag: seed, at: [60, 60], radius: 1}
  - {tag: water, at: [60, 50], radius: 1}
  - {tag: shelter, at: [50, 60], radius: 1}
players:
  - {id: ann, at: [6, 0]}
  - {id: bob, at: [-6, 0]}
spawns: [{species: vole, id: it, at: [0, 0]}]
expect:
  - {event: state, name: bolt}
  - {event: state, name: look_back, between_s: [0, 15]}
  - {value: stuck, eq: []}
  - {value: dithering, eq: []}
