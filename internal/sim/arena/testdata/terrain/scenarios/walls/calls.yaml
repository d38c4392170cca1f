format: instinct/scenario
world: combat
description: A wall stops a call for help.
duration_s: 2
obstacles: [{at: [-4, 0], size: [1, 4]}]
spawns: [{creature: caller, id: a, at: [0, 0]}, {creature: grunt, id: behind, at: [-8, 0]}, {creature: grunt, id: beside, at: [-8, 10]}]
players: [{id: ann, at: [14, 0]}]
expect: [{event: help, agent: beside}, {event: help, agent: behind, count: {max: 0}}]
