format: instinct/scenario
world: combat
description: A heal for one who has died comes to nothing.
duration_s: 6
spawns: [{creature: slow_priest, at: [0, 0]}, {creature: post, at: [-10, 0]}]
players: [{id: ann, at: [12, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: post, amount: 500}
  - {at_s: 1, do: damage, by: ann, target: post, amount: 500}
expect:
  - {event: ability, name: mend, count: {min: 1, max: 1}}
  - {event: heal, count: {max: 0}}
