# Effects with one id share stacks only if their definitions are equal.
format: instinct/scenario
world: combat
duration_s: 5
spawns: [{creature: wyrm, at: [0, 0]}, {creature: rat, at: [8, 0]}, {creature: mouse, at: [9, 0]}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 3.5, do: damage, by: ann, target: rat, amount: 500}]
expect:
  - {event: damage, agent: wyrm, amount: 100, count: {min: 4, max: 4}}
  - {event: damage, ability: poison, amount: 2}
