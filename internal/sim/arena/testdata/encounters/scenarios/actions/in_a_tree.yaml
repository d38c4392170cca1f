# The same actions serve in a tree.
format: instinct/scenario
world: combat
duration_s: 6
spawns: [{creature: puppet, at: [0, 0]}]
players: [{id: ann, at: [9, 0]}, {id: bo, at: [12, 0]}]
expect:
  - {event: damage, target: ann, between_s: [2, 2.2]}
  - {event: damage, target: bo, between_s: [3, 3.3]}
  - {event: spawn, kind: stone, count: {min: 1, max: 1}}
  - {event: dialogue, text: done, count: {min: 1, max: 1}}
  - {value: agents.puppet.at, eq: [5, 0]}
