format: instinct/scenario
world: combat
description: Damage per second is kept for each attacker, in full.
duration_s: 5
spawns: [{creature: dummy, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [0, 2]}]
script:
  - {at_s: 0, do: damage, by: ann, target: dummy, amount: 1000}
  - {at_s: 0, do: damage, by: bob, target: dummy, amount: 100}
  - {at_s: 2, do: damage, by: ann, target: dummy, amount: 1000}
  - {at_s: 2, do: damage, by: bob, target: dummy, amount: 100}
  - {at_s: 4, do: damage, by: ann, target: dummy, amount: 1000}
  - {at_s: 4, do: damage, by: bob, target: dummy, amount: 100}
expect:
  - {value: agents.dummy.dps, eq: {ann: 500, bob: 50}}
