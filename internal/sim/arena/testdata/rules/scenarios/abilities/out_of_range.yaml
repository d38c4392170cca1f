format: instinct/scenario
world: combat
description: An attack is not ready beyond attack_range.
duration_s: 5
spawns: [{creature: post, at: [0, 0]}]
players: [{id: ann, at: [3.1, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: post, amount: 1}, {at_s: 3, do: teleport, by: ann, to: [3, 0]}]
expect:
  - {event: ability, between_s: [3, 3.1]}
  - {event: ability, count: {min: 1, max: 1}}
