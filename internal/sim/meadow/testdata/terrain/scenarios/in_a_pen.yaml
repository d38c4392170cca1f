# In a pen that is too small for safety, it goes to the far corner.
format: instinct/scenario
world: wildlife
start: 2026-06-21T09:00:00Z
duration_s: 60
obstacles:
  - {at: [-10, 0], size: [1, 21]}
  - {at: [10, 0], size: [1, 21]}
  - {at: [0, -10], size: [21, 1]}
  - {at: [0, 10], size: [21, 1]}
resources:
  - {tag: seed, at: [60, 60], radius: 1}
  - {tag: water, at: [60, 50], radius: 1}
  - {tag: shelter, at: [50, 60], radius: 1}
players:
  - {id: ann, at: [1, 1]}
spawns: [{species: vole, id: it, at: [0, 0]}]
expect:
  - {value: agents.it.at.0, lt: -5}
  - {value: agents.it.at.1, lt: -5}
  - {value: stuck, eq: []}
  - {value: dithering, eq: []}
