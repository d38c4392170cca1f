format: instinct/scenario
world: combat
description: A heal on the ground reaches the allies there, and no enemy.
duration_s: 3
spawns:
  - {creature: choir, at: [0, 0]}
  - {creature: post, id: a, at: [16, 0]}
  - {creature: post, id: b, at: [16, 3]}
  - {creature: post, id: c, at: [16, 9]}
players: [{id: ann, at: [17, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: a, amount: 500}
  - {at_s: 0, do: damage, by: ann, target: b, amount: 200}
  - {at_s: 0, do: damage, by: ann, target: c, amount: 200}
expect:
  - {value: agents.a.hp, eq: 600}
  - {value: agents.b.hp, eq: 900}
  - {value: agents.c.hp, eq: 800}
  - {event: heal, target: ann, count: {max: 0}}
