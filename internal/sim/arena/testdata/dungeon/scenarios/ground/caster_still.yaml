format: instinct/scenario
world: combat
description: The caster stands until it lands, wherever its target runs.
duration_s: 1.9
spawns: [{creature: bomber, at: [0, 0]}]
players: [{id: ann, at: [10, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: bomber, amount: 1}
  - {at_s: 0.5, do: teleport, by: ann, to: [39, 0]}
expect:
  - {value: agents.bomber.at, eq: [0, 0]}
