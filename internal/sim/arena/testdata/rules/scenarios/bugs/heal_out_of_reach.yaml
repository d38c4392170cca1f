format: instinct/scenario
world: combat
description: A heal lands though the target has walked out of reach.
duration_s: 6
spawns: [{creature: melee_mender, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: melee_mender, amount: 600}, {at_s: 1, do: teleport, by: ann, to: [10, 0]}]
expect:
  - {event: heal, agent: melee_mender, between_s: [2, 2.1]}
