format: instinct/scenario
world: combat
description: It heals that long after the last blow, 5 s by default.
duration_s: 10
spawns: [{creature: dummy, id: a, at: [0, 0]}, {creature: dummy, id: b, at: [0, 100], params: {heal_delay: 2}}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 1, do: damage, by: ann, target: a, amount: 300}, {at_s: 1, do: damage, by: ann, target: b, amount: 300}]
expect:
  - {event: action, agent: a, name: heal_to_full, between_s: [6, 6.2]}
  - {event: action, agent: b, name: heal_to_full, between_s: [3, 3.2]}
