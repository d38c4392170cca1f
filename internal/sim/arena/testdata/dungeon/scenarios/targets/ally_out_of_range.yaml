format: instinct/scenario
world: combat
description: A lower ally beyond the range is passed over.
duration_s: 2
spawns:
  - {creature: medic, at: [0, 0]}
  - {creature: post, id: distant, at: [16, 0]}
  - {creature: post, id: near, at: [9, 0]}
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: distant, amount: 900}
  - {at_s: 0, do: damage, by: ann, target: near, amount: 600}
  - {at_s: 0, do: damage, by: ann, target: medic, amount: 1}
expect:
  - {event: heal, target: near}
  - {event: heal, target: distant, count: {max: 0}}
