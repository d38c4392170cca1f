format: instinct/creature
id: nomad
description: It wanders beyond its leash.
stats: {max_hp: 1000}
abilities: [{id: hit, damage: 10}]
ai: {behavior_tree: melee_aggressive, leash_range: 5, patrol: {type: wander, radius: 50}}
