format: instinct/scenario
world: combat
description: A heal with a weight of its own is also drawn, for any wound.
duration_s: 20
spawns: [{creature: eager, at: [0, 0]}, {creature: post, at: [-10, 0]}]
players: [{id: ann, at: [12, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: post, amount: 50}]
expect:
  - {event: heal, amount: 50}
