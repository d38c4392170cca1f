format: instinct/scenario
world: combat
description: Damage is for each stack, up to max_stacks, and applying it again renews it.
duration_s: 12
spawns: [{creature: viper, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: viper, amount: 1}]
expect:
  - {event: damage, amount: 5, between_s: [1, 1.2]}
  - {event: damage, amount: 10, between_s: [3, 3.2]}
  - {event: damage, amount: 15, between_s: [11, 11.2]}
  - {event: effect, stacks: 4, count: {max: 0}}
  - {event: effect, stacks: 0, count: {max: 0}}
  - {value: agents.ann.effects.venom, eq: 3}
