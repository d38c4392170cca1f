format: instinct/scenario
world: combat
description: Healing adds 0.5 for each point really healed, split over those who fight the healed one.
duration_s: 1
spawns: [{creature: post, id: a, at: [0, 0]}, {creature: post, id: b, at: [4, 0]}, {creature: post, id: c, at: [0, 50]}]
players: [{id: ann, at: [2, 0]}, {id: bob, at: [2, 20]}]
script:
  - {at_s: 0, do: damage, by: ann, target: a, amount: 100}
  - {at_s: 0, do: damage, by: ann, target: b, amount: 100}
  - {at_s: 0.5, do: heal, by: bob, target: ann, amount: 500}
expect:
  - {event: heal, agent: bob, amount: 20}
  - {value: agents.a.threat.bob, eq: 5}
  - {value: agents.b.threat.bob, eq: 5}
  - {value: agents.c.threat, eq: {}}
