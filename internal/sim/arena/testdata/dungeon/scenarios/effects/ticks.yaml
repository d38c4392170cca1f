format: instinct/scenario
world: combat
description: An effect ticks once a second until it ends.
duration_s: 8
spawns: [{creature: stinger, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: stinger, amount: 1}]
expect:
  - {event: damage, ability: venom, amount: 5, between_s: [1, 4.2], count: {min: 4, max: 4}}
  - {value: agents.ann.hp, eq: 980}
  - {event: effect, stacks: 0, between_s: [4.5, 4.7]}
