format: instinct/scenario
world: combat
description: A stunned creature dies at once.
duration_s: 4
spawns: [{creature: boss, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: stun, by: ann, target: boss, for_s: 30}
  - {at_s: 1, do: damage, by: ann, target: boss, amount: 1000}
expect:
  - {event: death, between_s: [1, 1.2]}
  - {event: loot, count: {min: 1, max: 1}}
