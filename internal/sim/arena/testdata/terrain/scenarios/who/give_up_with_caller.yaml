format: instinct/scenario
world: combat
description: One who has answered a call passes its own leash, and gives up when the caller does.
duration_s: 12
size_m: [300, 100]
spawns: [{creature: caller, id: a, at: [0, 0]}, {creature: grunt, id: b, at: [-12, 0]}]
players: [{id: ann, at: [10, 0]}]
script: [{at_s: 1, do: move, by: ann, to: [70, 0], speed: 5}]
expect: [{event: evade, between_s: [8, 8.4], count: {min: 2, max: 2}}]
