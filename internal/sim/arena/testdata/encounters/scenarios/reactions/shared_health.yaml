format: instinct/scenario
world: combat
description: Twins share their wounds and their death. A mechanic with no timer waits for the step that names it.
duration_s: 4
spawns: [{creature: linked_twin, id: a, at: [0, 0], group: pair}, {creature: linked_twin, id: b, at: [0, 3], group: pair}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 1, do: damage, by: ann, target: a, amount: 200}
  - {at_s: 1, do: damage, by: ann, target: b, amount: 300}
  - {at_s: 3, do: damage, by: ann, target: a, amount: 500}
expect:
  - {event: damage, target: b, amount: 200, t: 1}
  - {event: damage, target: a, amount: 300, t: 1}
  - {event: mechanic, between_s: [0, 2.9], count: {max: 0}}
  - {event: death, agent: b}
