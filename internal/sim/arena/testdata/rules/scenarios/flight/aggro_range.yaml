format: instinct/scenario
world: combat
description: With a wider aggro_range, it runs beyond that.
duration_s: 7
spawns: [{creature: watchful, at: [0, 0], params: {flee_at_hp_percent: 30}}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: watchful, amount: 800}]
expect:
  - {event: evade, between_s: [5.6, 5.9]}
  - {event: evade, count: {min: 1, max: 1}}
