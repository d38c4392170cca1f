format: instinct/scenario
world: combat
description: An ability summons, and the add goes when its summoner dies.
duration_s: 4
spawns: [{creature: piper, at: [10, 0]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: piper, amount: 1}
  - {at_s: 3, do: damage, by: ann, target: piper, amount: 1000}
expect:
  - {event: spawn, agent: grunt-1, at: [15, 5], between_s: [0, 0.2]}
  - {event: despawn, agent: grunt-1, between_s: [3, 3.2]}
