format: instinct/scenario
world: combat
description: The rest fight on when the boss is dead, and then evade as any group.
duration_s: 8
spawns: [{creature: boss, at: [0, 0], group: pack}, {creature: grunt, id: a, at: [0, -4], group: pack}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: boss, amount: 1000}, {at_s: 5, do: leave, by: ann}]
expect:
  - {event: damage, agent: a, between_s: [2, 5]}
  - {event: evade, agent: a, between_s: [5, 5.2]}
