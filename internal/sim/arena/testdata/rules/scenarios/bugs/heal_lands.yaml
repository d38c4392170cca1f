format: instinct/scenario
world: combat
description: A heal with a cast time lands, on every tree that has abilities.
duration_s: 6
spawns:
  - {creature: melee_mender, at: [0, 0]}
  - {creature: ranged_mender, at: [0, 100]}
  - {creature: still_mender, at: [0, 200]}
  - {creature: passive_mender, at: [0, 300]}
  - {creature: boss_mender, at: [0, 400]}
players:
  - {id: ann, at: [2, 0]}
  - {id: bob, at: [12, 100]}
  - {id: cat, at: [2, 200]}
  - {id: dan, at: [2, 300]}
  - {id: eve, at: [2, 400]}
script:
  - {at_s: 0, do: damage, by: ann, target: melee_mender, amount: 600}
  - {at_s: 0, do: damage, by: bob, target: ranged_mender, amount: 600}
  - {at_s: 0, do: damage, by: cat, target: still_mender, amount: 600}
  - {at_s: 0, do: damage, by: dan, target: passive_mender, amount: 600}
  - {at_s: 0, do: damage, by: eve, target: boss_mender, amount: 600}
expect:
  - {event: ability, name: mend, count: {min: 5, max: 5}}
  - {event: heal, amount: 500, between_s: [2, 2.1], count: {min: 5, max: 5}}
