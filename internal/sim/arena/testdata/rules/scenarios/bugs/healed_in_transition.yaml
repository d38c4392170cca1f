format: instinct/scenario
world: combat
description: A heal back above the threshold neither stops nor repeats the transition.
duration_s: 8
spawns: [{creature: tyrant, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 1, do: damage, by: ann, target: tyrant, amount: 400}
  - {at_s: 2, do: heal, by: ann, target: tyrant, amount: 400}
  - {at_s: 5, do: damage, by: ann, target: tyrant, amount: 400}
expect:
  - {event: heal, target: tyrant}
  - {event: phase, name: second, between_s: [3, 3.2]}
  - {event: phase, count: {min: 1, max: 1}}
  - {event: spawn, kind: imp, count: {min: 2, max: 2}}
