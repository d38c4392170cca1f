format: instinct/scenario
world: combat
description: What one sees, all fight.
duration_s: 1
spawns:
  - {creature: grunt, id: a, at: [0, 0], group: pack, params: {aggro_on_sight: true}}
  - {creature: grunt, id: b, at: [-20, 0], group: pack}
players: [{id: ann, at: [10, 0]}]
expect:
  - {value: agents.b.target, eq: ann}
