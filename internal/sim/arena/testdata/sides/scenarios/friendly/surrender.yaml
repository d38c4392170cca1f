format: instinct/scenario
world: combat
description: A boss that comes over stops where it is, goes on with its steps, and counts as beaten.
duration_s: 30
spawns: [{creature: duellist, id: boss, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 1, do: damage, by: ann, target: boss, amount: 600}]
expect:
  - {event: side, agent: boss, friendly: true, t: 1}
  - {event: dialogue, t: 2}
  - {event: damage, agent: boss, between_s: [1.1, 30], count: {max: 0}}
  - {event: reset, count: {max: 0}}
  - {value: outcome, eq: win}
