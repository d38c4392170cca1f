format: instinct/scenario
world: combat
description: A new target has its own stacks.
duration_s: 11
spawns: [{creature: reaper, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bo, at: [0, 2]}]
script:
  - {at_s: 0, do: damage, by: ann, target: reaper, amount: 1}
  - {at_s: 5, do: damage, by: bo, target: reaper, amount: 100}
expect:
  - {event: ability, name: reap, count: {max: 0}}
  - {event: effect, agent: ann, stacks: 0, between_s: [8.5, 8.7]}
  - {value: agents.bo.effects.venom, eq: 3}
