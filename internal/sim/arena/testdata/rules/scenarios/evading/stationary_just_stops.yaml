format: instinct/scenario
world: combat
description: A stationary creature leaves combat without evading or healing.
duration_s: 5
spawns: [{creature: post, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: post, amount: 100}, {at_s: 1, do: leave, by: ann}]
expect:
  - {event: target, target: null}
  - {event: evade, count: {max: 0}}
  - {value: agents.post.hp, eq: 99900}
