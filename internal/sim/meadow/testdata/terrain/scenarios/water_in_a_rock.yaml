# The only water lies inside an obstacle.
format: instinct/scenario
world: wildlife
start: 2026-06-21T09:00:00Z
duration_s: 86400
obstacles:
  - {at: [10, 0], radius: 4}
resources:
  - {tag: water, at: [10, 0], radius: 1}
  - {tag: seed, at: [0, 10], radius: 4}
  - {tag: shelter, at: [0, -5], radius: 1}
spawns: [{species: vole, id: it, at: [0, 0]}]
expect:
  - {event: state, name: feed, between_s: [10000, 86400]}
  - {value: agents.it.needs.hunger, lt: 0.85}
  - {event: state, name: sleep}
  - {value: stuck, eq: []}
  - {value: dithering, eq: []}
