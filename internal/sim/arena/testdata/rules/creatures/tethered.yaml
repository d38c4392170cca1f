format: instinct/creature
id: tethered
description: It sees farther than its leash reaches.
stats: {max_hp: 1000}
abilities: [{id: hit, damage: 10}]
ai: {behavior_tree: melee_aggressive, leash_range: 10}
