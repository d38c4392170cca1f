format: instinct/scenario
world: combat
description: At its leash it fights where it is, and does not evade.
duration_s: 10
spawns: [{creature: tethered_archer, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
expect:
  - {event: damage, agent: tethered_archer, count: {min: 4}}
  - {event: evade, count: {max: 0}}
  - {value: agents.tethered_archer.at.0, gt: -4.01}
