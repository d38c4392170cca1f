format: instinct/scenario
world: combat
description: It fights on when there is no way to an ally.
duration_s: 12
obstacles:
  - {at: [30, 8], size: [18, 2]}
  - {at: [30, -8], size: [18, 2]}
  - {at: [22, 0], size: [2, 18]}
  - {at: [38, 0], size: [2, 18]}
spawns: [{creature: acolyte, at: [0, 0]}, {creature: post, at: [30, 0]}]
players: [{id: ann, at: [0, 12]}]
script: [{at_s: 0, do: damage, by: ann, target: post, amount: 500}]
expect:
  - {event: heal, count: {max: 0}}
  - {event: evade, count: {max: 0}}
  - {event: damage, agent: acolyte, between_s: [8, 12]}
