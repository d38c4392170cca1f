format: instinct/creature
id: rover
description: It wanders near its spawn.
stats: {max_hp: 1000}
abilities: [{id: hit, damage: 10}]
ai: {behavior_tree: melee_aggressive, patrol: {type: wander, radius: 5}}
