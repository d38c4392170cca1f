format: instinct/scenario
world: combat
description: A tick can kill, and the fight then ends.
duration_s: 6
spawns: [{creature: stinger, at: [0, 0]}]
players: [{id: ann, at: [2, 0], max_hp: 8}]
script: [{at_s: 0, do: damage, by: ann, target: stinger, amount: 1}]
expect:
  - {event: death, agent: ann, between_s: [2, 2.2], count: {min: 1, max: 1}}
  - {event: damage, ability: venom, amount: 3}
  - {value: agents.stinger.target, eq: null}
