format: instinct/scenario
world: combat
description: Adds appear on their summoner's side, in a ring or at a place.
duration_s: 10
size_m: [100, 100]
obstacles: [{at: [-1, 0], size: [1, 100]}]
spawns: [{creature: summoner, at: [0, 0]}]
players: [{id: ann, at: [2, 0], max_hp: 9000}]
expect: [{event: spawn, kind: grunt, count: {min: 7}}, {event: evade, count: {max: 0}}, {event: damage, agent: grunt-7}]
