format: instinct/creature
id: sentry
description: It walks a line that is longer than its leash.
stats: {max_hp: 1000}
abilities: [{id: hit, damage: 10}]
ai: {behavior_tree: melee_aggressive, patrol: {type: waypoints, points: [[100, 0], [0, 0]]}}
