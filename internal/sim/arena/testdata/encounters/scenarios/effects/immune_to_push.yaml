# A push moves creatures too, unless they are immune.
format: instinct/scenario
world: combat
duration_s: 1
spawns: [{creature: sweeper, at: [0, 0]}, {creature: anchor, at: [0, 3]}, {creature: stone, at: [0, -3]}]
players: [{id: ann, at: [2, 0]}]
expect: [{event: moved, agent: stone, at: [0, -8]}, {event: moved, count: {min: 1, max: 1}}]
