format: instinct/scenario
world: combat
description: It heals below 90 %, also outside a fight.
duration_s: 8
spawns: [{creature: priest, at: [0, 0]}, {creature: post, at: [-10, 0]}]
players: [{id: ann, at: [-35, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: post, amount: 100}
  - {at_s: 3, do: damage, by: ann, target: post, amount: 1}
expect:
  - {event: heal, between_s: [0, 2.9], count: {max: 0}}
  - {event: heal, target: post, between_s: [3, 3.2], count: {min: 1, max: 1}}
