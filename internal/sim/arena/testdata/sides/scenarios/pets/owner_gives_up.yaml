format: instinct/scenario
world: combat
description: A pet gives up with an owner who is leashed.
duration_s: 14
spawns: [{creature: grunt, at: [0, 0]}, {creature: wolf, id: rex, at: [-2, 0], owner: grunt}]
players: [{id: ann, at: [6, 0], max_hp: 9000}]
script: [{at_s: 2, do: move, by: ann, to: [70, 0], speed: 4}]
expect: [{event: evade, between_s: [11, 11.5], count: {min: 2}}]
