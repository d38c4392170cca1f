# The only food is behind a fence. The animal still drinks and sleeps.
format: instinct/scenario
world: wildlife
start: 2026-06-21T09:00:00Z
duration_s: 86400
obstacles:
  - {at: [7, 0], size: [1, 7]}
  - {at: [13, 0], size: [1, 7]}
  - {at: [10, -3], size: [7, 1]}
  - {at: [10, 3], size: [7, 1]}
resources:
  - {tag: seed, at: [10, 0], radius: 1}
  - {tag: water, at: [0, 10], radius: 1}
  - {tag: shelter, at: [0, -5], radius: 1}
spawns: [{species: vole, id: it, at: [0, 0]}]
expect:
  - {value: agents.it.needs.thirst, lt: 0.85}
  - {event: state, name: sleep}
  - {value: stuck, eq: []}
  - {value: dithering, eq: []}
