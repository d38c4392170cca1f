format: instinct/scenario
world: combat
description: One who leaves the players' side stops fighting their enemies, also those of another faction.
duration_s: 10
spawns: [{creature: deserter, at: [0, 0]}, {creature: grunt, at: [2, 0]}]
expect:
  - {event: damage, agent: deserter, between_s: [0, 1]}
  - {event: side, agent: deserter, friendly: false}
  - {event: damage, between_s: [1.5, 10], count: {max: 0}}
