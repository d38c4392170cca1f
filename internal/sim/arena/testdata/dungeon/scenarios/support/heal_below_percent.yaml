format: instinct/scenario
world: combat
description: With heal_below_percent it waits longer.
duration_s: 8
spawns: [{creature: priest, at: [0, 0], params: {heal_below_percent: 50}}, {creature: post, at: [-10, 0]}]
players: [{id: ann, at: [-35, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: post, amount: 400}
  - {at_s: 3, do: damage, by: ann, target: post, amount: 150}
expect:
  - {event: heal, between_s: [0, 2.9], count: {max: 0}}
  - {event: heal, count: {min: 1, max: 1}}
