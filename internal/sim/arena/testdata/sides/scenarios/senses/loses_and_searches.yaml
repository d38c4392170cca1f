format: instinct/scenario
world: combat
description: It goes to where it last saw its target, forgets, looks about, and only then evades.
duration_s: 15
obstacles: [{at: [10, 10], size: [30, 1]}]
spawns: [{creature: watch, id: watch, at: [0, 0]}]
players: [{id: ann, at: [12, 0]}]
script: [{at_s: 0.5, do: teleport, by: ann, to: [12, 14]}]
expect:
  - {event: target, target: null, between_s: [3.3, 3.6]}
  - {event: action, name: investigate}
  - {event: evade, between_s: [5.3, 5.8]}
  - {event: damage, count: {max: 0}}
  - {value: agents.watch.at, eq: [0, 0]}
