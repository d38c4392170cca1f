format: instinct/scenario
world: combat
description: Any summoner's adds despawn when it evades.
duration_s: 6
spawns: [{creature: piper, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 3, do: leave, by: ann}]
expect:
  - {event: spawn, kind: imp, count: {min: 1, max: 1}}
  - {event: evade, agent: piper, between_s: [3, 3.1]}
  - {event: despawn, agent: imp-1, between_s: [3, 3.1]}
