format: instinct/scenario
world: combat
description: A wipe does not go on to the next threshold's transition.
duration_s: 20
spawns: [{creature: tyrant, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: tyrant, amount: 900}, {at_s: 1, do: leave, by: ann}]
expect:
  - {event: dialogue, text: Enough, count: {max: 0}}
  - {event: spawn, kind: imp, count: {min: 2, max: 2}}
  - {event: reset, agent: tyrant, count: {min: 1, max: 1}}
  - {value: agents.tyrant.phase, eq: first}
