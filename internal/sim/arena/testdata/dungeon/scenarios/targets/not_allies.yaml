format: instinct/scenario
world: combat
description: Dummies, the dead, players and other factions are no allies.
duration_s: 5
spawns:
  - {creature: medic, at: [0, 0]}
  - {creature: dummy, at: [3, 0]}
  - {creature: outsider, at: [0, 3]}
  - {creature: grunt, at: [0, -3]}
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: dummy, amount: 900}
  - {at_s: 0, do: damage, by: ann, target: outsider, amount: 900}
  - {at_s: 0, do: damage, by: ann, target: grunt, amount: 1000}
  - {at_s: 0, do: damage, by: outsider, target: ann, amount: 800}
  - {at_s: 0, do: damage, by: ann, target: medic, amount: 1}
expect:
  - {event: ability, name: mend, count: {max: 0}}
  - {event: damage, agent: medic}
