format: instinct/scenario
world: combat
description: The sensor lowest_ally_hp_percent looks as far as it is told.
duration_s: 6
spawns:
  - {creature: medic, at: [0, 0]}
  - {creature: post, id: distant, at: [11, 0]}
  - {creature: post, id: near, at: [9, 0]}
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: distant, amount: 900}
  - {at_s: 0, do: damage, by: ann, target: medic, amount: 1}
  - {at_s: 3, do: damage, by: ann, target: near, amount: 600}
expect:
  - {event: heal, between_s: [0, 3], count: {max: 0}}
  - {event: heal, target: distant, between_s: [4, 4.2]}
