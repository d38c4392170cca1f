format: instinct/scenario
world: combat
description: One that turns on the players is their friend again after its evade.
duration_s: 10
spawns: [{creature: traitor, id: spy, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 1, do: signal, by: ann, target: spy, name: unmask}, {at_s: 4, do: leave, by: ann}]
expect:
  - {event: damage, agent: spy, target: ann, between_s: [1, 2]}
  - {event: side, friendly: true, between_s: [4, 5]}
