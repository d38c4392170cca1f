format: instinct/scenario
world: combat
description: A boss resets before someone out of its reach can wear it down.
duration_s: 16
obstacles: [{at: [30, 0], radius: 8}]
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
