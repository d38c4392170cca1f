format: instinct/scenario
world: combat
description: An enemy in sight but beyond the leash starts no round trips.
duration_s: 10
spawns: [{creature: tethered, at: [0, 0]}]
players: [{id: ann, at: [14, 0]}]
expect:
  - {event: target, count: {max: 0}}
  - {event: evade, count: {max: 0}}
  - {value: agents.tethered.at, eq: [0, 0]}
