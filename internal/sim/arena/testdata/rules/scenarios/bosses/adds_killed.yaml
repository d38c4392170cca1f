format: instinct/scenario
world: combat
description: The trigger adds_killed waits for the last of them.
duration_s: 6
spawns: [{creature: broodmother, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: broodmother, amount: 100}
  - {at_s: 2, do: damage, by: ann, target: imp-1, amount: 100}
  - {at_s: 4, do: damage, by: ann, target: imp-2, amount: 100}
expect:
  - {event: phase, name: third, between_s: [4, 4.3]}
  - {event: phase, count: {min: 2, max: 2}}
