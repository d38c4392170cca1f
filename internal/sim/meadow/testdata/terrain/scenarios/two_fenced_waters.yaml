# Two waters are fenced, and a farther one is not.
format: instinct/scenario
world: wildlife
start: 2026-06-21T09:00:00Z
duration_s: 86400
obstacles:
  - {at: [7, 0], size: [1, 7]}
  - {at: [13, 0], size: [1, 7]}
  - {at: [10, -3], size: [7, 1]}
  - {at: [10, 3], size: [7, 1]}
  - {at: [-13, 0], size: [1, 7]}
  - {at: [-7, 0], size: [1, 7]}
  - {at: [-10, -3], size: [7, 1]}
  - {at: [-10, 3], size: [7, 1]}
resources:
  - {tag: water, at: [10, 0], radius: 1}
  - {tag: water, at: [-10, 0], radius: 1}
  - {tag: water, at: [0, 25], radius: 1}
  - {tag: seed, at: [0, 10], radius: 4}
  - {tag: shelter, at: [0, -5], radius: 1}
spawns: [{species: vole, id: it, at: [0, 0]}]
expect:
  - {event: state, name: feed, between_s: [10000, 86400]}
  - {value: agents.it.needs.hunger, lt: 0.85}
  - {event: state, name: sleep}
  - {value: agents.it.needs.thirst, lt: 0.85}
  - {value: stuck, eq: []}
  - {value: dithering, eq: []}
