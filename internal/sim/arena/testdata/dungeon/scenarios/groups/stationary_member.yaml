format: instinct/scenario
world: combat
description: A member that cannot move leaves combat with the rest.
duration_s: 8
spawns: [{creature: tethered, id: a, at: [0, 0], group: pack}, {creature: post, at: [0, -4], group: pack}]
players: [{id: ann, at: [25, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: a, amount: 1}]
expect:
  - {event: evade, agent: a, count: {min: 1, max: 1}}
  - {event: damage, agent: post, between_s: [2.5, 8], count: {max: 0}}
  - {value: agents.post.target, eq: null}
