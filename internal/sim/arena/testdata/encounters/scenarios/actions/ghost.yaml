# The first to die revives itself as a ghost, and fights on until the other dies.
format: instinct/scenario
world: combat
duration_s: 9
spawns: [{creature: twin, id: a, at: [0, 0], group: g}, {creature: twin, id: b, at: [0, 3], group: g}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 1, do: damage, by: ann, target: a, amount: 1000}
  - {at_s: 3, do: damage, by: ann, target: a, amount: 1000}
  - {at_s: 6, do: damage, by: ann, target: b, amount: 1000}
expect:
  - {event: spawn, agent: a, t: 2}
  - {event: damage, agent: a, between_s: [2, 6]}
  - {event: damage, target: a, count: {min: 1, max: 1}}
  - {event: death, agent: a, between_s: [6, 6.2]}
  - {value: outcome, eq: win}
