format: instinct/scenario
world: combat
description: A heal with a condition waits for that too.
duration_s: 8
spawns: [{creature: thrifty, at: [0, 0]}, {creature: post, at: [-10, 0]}]
players: [{id: ann, at: [12, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: post, amount: 500}
  - {at_s: 3, do: damage, by: ann, target: post, amount: 150}
expect:
  - {event: heal, between_s: [0, 2.9], count: {max: 0}}
  - {event: heal, between_s: [3, 3.2]}
  - {event: heal, count: {min: 1, max: 1}}
