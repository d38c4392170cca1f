# By default a signal goes to the rest of its group.
format: instinct/scenario
world: combat
duration_s: 3
spawns: [{creature: guard, id: a, group: g}, {creature: guard, id: b, group: g}, {creature: guard, id: c}]
players: [{id: ann, at: [2, 0]}]
script: [{at_s: 1, do: damage, by: ann, target: a, amount: 1}]
expect: [{event: dialogue, agent: b, target: a, t: 1.1}, {event: dialogue, count: {min: 1, max: 1}}, {event: signal, agent: a, name: help, t: 1}]
