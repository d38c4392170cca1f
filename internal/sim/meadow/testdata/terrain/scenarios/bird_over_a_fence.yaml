# A bird flies in to food and water that are fenced.
format: instinct/scenario
world: wildlife
start: 2026-06-21T09:00:00Z
duration_s: 20000
obstacles:
  - {at: [7, 0], size: [1, 7]}
  - {at: [13, 0], size: [1, 7]}
  - {at: [10, -3], size: [7, 1]}
  - {at: [10, 3], size: [7, 1]}
resources:
  - {tag: water, at: [10, 1], radius: 0.5}
  - {tag: invertebrate, at: [10, -1], radius: 1}
  - {tag: seed, at: [9, 0], radius: 1}
  - {tag: perch, at: [0, 5], radius: 0}
  - {tag: shelter, at: [0, -5], radius: 1}
spawns: [{species: parus-major, id: it, at: [0, 0]}]
expect:
  - {value: agents.it.needs.hunger, lt: 0.85}
  - {value: agents.it.needs.thirst, lt: 0.85}
  - {value: stuck, eq: []}
  - {value: dithering, eq: []}
