# A walk outside a fight waits for one, and then goes on. Its home moves with it.
format: instinct/scenario
world: combat
duration_s: 20
spawns: [{creature: pilgrim, at: [0, 0]}]
players: [{id: ann, at: [20, 2]}, {id: bo, at: [0, 50]}]
script:
  - {at_s: 1, do: signal, by: bo, target: pilgrim, name: go}
  - {at_s: 6, do: leave, by: ann}
  - {at_s: 12, do: teleport, by: bo, to: [30, 9]}
  - {at_s: 12, do: damage, by: bo, target: pilgrim, amount: 1}
  - {at_s: 15, do: leave, by: bo}
expect:
  - {event: damage, target: ann}
  - {event: evade, between_s: [0, 5.9], count: {max: 0}}
  - {event: dialogue, text: there, between_s: [7, 9]}
  - {event: damage, target: bo}
  - {value: agents.pilgrim.at, eq: [30, 0]}
