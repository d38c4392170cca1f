format: instinct/scenario
world: combat
description: A boss resets before someone who is walled in can wear it down.
duration_s: 16
obstacles:
  - {at: [30, 8], size: [18, 2]}
  - {at: [30, -8], size: [18, 2]}
  - {at: [22, 0], size: [2, 18]}
  - {at: [38, 0], size: [2, 18]}
spawns: [{creature: brute, at: [0, 0]}]
players: [{id: ann, at: [30, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: brute, amount: 200}
  - {at_s: 2, do: damage, by: ann, target: brute, amount: 200}
  - {at_s: 4, do: damage, by: ann, target: brute, amount: 200}
  - {at_s: 6, do: damage, by: ann, target: brute, amount: 200}
  - {at_s: 8, do: damage, by: ann, target: brute, amount: 200}
  - {at_s: 10, do: damage, by: ann, target: brute, amount: 200}
  - {at_s: 12, do: damage, by: ann, target: brute, amount: 200}
  - {at_s: 14, do: damage, by: ann, target: brute, amount: 200}
expect:
  - {event: reset, between_s: [5, 5.3]}
  - {event: death, count: {max: 0}}
  - {value: agents.brute.alive, eq: true}
