format: instinct/scenario
world: combat
description: A wanderer that roams beyond its leash does not evade.
duration_s: 60
spawns: [{creature: nomad, at: [0, 0]}]
expect:
  - {event: evade, count: {max: 0}}
  - {event: action, name: patrol, count: {min: 1, max: 1}}
