# A boss that resets brings back the dead of its group, who can be fought again.
format: instinct/scenario
world: combat
duration_s: 12
spawns: [{creature: councillor, id: a, at: [0, 0], group: g}, {creature: councillor, id: b, at: [0, 3], group: g}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 1, do: damage, by: ann, target: a, amount: 1000}
  - {at_s: 3, do: teleport, by: ann, to: [300, 0]}
  - {at_s: 8, do: teleport, by: ann, to: [2, 0]}
  - {at_s: 9, do: damage, by: ann, target: b, amount: 1000}
expect:
  - {event: spawn, agent: a, between_s: [4, 5]}
  - {event: target, agent: a, target: ann, between_s: [8, 9]}
  - {value: agents.a.hp, eq: 1000}
  - {value: outcome, eq: none}
