format: instinct/scenario
world: combat
description: A gate stops hit points at its threshold until its phase is entered.
duration_s: 5
spawns: [{creature: gatekeeper, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: gatekeeper, amount: 5000}
  - {at_s: 1, do: damage, by: ann, target: gatekeeper, amount: 5000}
  - {at_s: 3, do: damage, by: ann, target: gatekeeper, amount: 5000}
expect:
  - {event: damage, agent: ann, amount: 500, between_s: [0, 0]}
  - {event: damage, agent: ann, between_s: [0.1, 2.9], count: {max: 0}}
  - {event: phase, name: second, between_s: [2, 2.2]}
  - {event: death, agent: gatekeeper, between_s: [3, 3.1]}
