format: instinct/scenario
world: combat
description: max_adds counts a whole brood, and max_world_adds all broods.
duration_s: 1
spawns: [{creature: queen, count: 2, at: [0, 0], radius: 5}]
expect: [{event: spawn, kind: drone, count: {min: 30, max: 30}}, {event: spawn, kind: grunt, count: {max: 0}}]
