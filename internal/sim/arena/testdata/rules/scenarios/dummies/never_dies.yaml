format: instinct/scenario
world: combat
description: A dummy keeps 1 hit point, counts every blow in full, and has no table or target.
duration_s: 4
spawns: [{creature: dummy, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 0, do: damage, by: ann, target: dummy, amount: 5000}
  - {at_s: 2, do: damage, by: ann, target: dummy, amount: 5000}
  - {at_s: 3, do: taunt, by: ann, target: dummy}
expect:
  - {event: damage, amount: 5000, count: {min: 2, max: 2}}
  - {value: agents.dummy.hp, eq: 1}
  - {value: agents.dummy.alive, eq: true}
  - {value: agents.dummy.threat, eq: {}}
  - {event: target, count: {max: 0}}
  - {event: ability, count: {max: 0}}
  - {value: agents.dummy.at, eq: [0, 0]}
