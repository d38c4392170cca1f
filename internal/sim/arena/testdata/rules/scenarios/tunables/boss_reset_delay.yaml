format: instinct/scenario
world: combat
description: It resets that long after its table empties, 5 s by default.
duration_s: 15
spawns: [{creature: brute, id: a, at: [0, 0]}, {creature: brute, id: b, at: [0, 300], params: {reset_delay: 10}}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [2, 300]}]
script:
  - {at_s: 0, do: damage, by: ann, target: a, amount: 100}
  - {at_s: 0, do: damage, by: bob, target: b, amount: 100}
  - {at_s: 2, do: leave, by: ann}
  - {at_s: 2, do: leave, by: bob}
expect:
  - {event: reset, agent: a, between_s: [7, 7.2]}
  - {event: reset, agent: b, between_s: [12, 12.2]}
  - {event: reset, count: {min: 2, max: 2}}
