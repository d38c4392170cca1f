format: instinct/scenario
world: combat
description: Adds that outlive a wipe do not count as killed.
duration_s: 30
spawns: [{creature: broodmother, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: broodmother, amount: 100}, {at_s: 2, do: leave, by: ann}]
expect:
  - {event: phase, name: third, count: {max: 0}}
  - {event: despawn, agent: imp-2, count: {min: 1, max: 1}}
  - {value: agents.broodmother.phase, eq: first}
