# A selector reads other creatures.
format: instinct/scenario
world: combat
duration_s: 2
spawns: [{creature: reader, id: a, at: [0, 0]}, {creature: reader, id: b, at: [0, 1]}]
players: [{id: ann, at: [2, 0]}]
expect: [{event: dialogue, text: seen, count: {min: 2, max: 2}}]
