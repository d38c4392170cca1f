format: instinct/scenario
world: combat
description: It can still be killed in flight beyond its leash.
duration_s: 12
spawns: [{creature: grunt, at: [0, 0], params: {flee_at_hp_percent: 30}}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: grunt, amount: 800}
  - {at_s: 0.5, do: move, by: ann, to: [-100, 0], speed: 4.5}
  - {at_s: 11, do: damage, by: ann, target: grunt, amount: 200}
expect:
  - {event: evade, count: {max: 0}}
  - {event: death, agent: grunt, between_s: [11, 11.1]}
