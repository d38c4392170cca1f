format: instinct/scenario
world: combat
description: In a group it follows the fight and heals.
duration_s: 12
spawns: [{creature: priest, at: [-5, 0], group: pack}, {creature: grunt, id: a, at: [0, 0], group: pack}]
players: [{id: ann, at: [30, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: a, amount: 1}
  - {at_s: 8, do: damage, by: ann, target: a, amount: 150}
expect:
  - {event: heal, target: a, between_s: [8, 8.2]}
  - {value: agents.priest.at.0, gt: 17.4, lt: 18.6}
  - {value: agents.priest.at.1, gt: -0.6, lt: 0.6}
