format: instinct/scenario
world: combat
description: A creature's pet has its owner's faction, whatever its own file says.
duration_s: 6
spawns: [{creature: wolf, id: rex, at: [0, 2], owner: chief}, {creature: raider, id: chief, at: [0, 0]}, {creature: ox, id: ox, at: [10, 0]}]
expect:
  - {event: damage, agent: rex, target: ox}
  - {event: target, target: rex, agent: chief, count: {max: 0}}
