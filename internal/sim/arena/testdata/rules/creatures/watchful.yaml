format: instinct/creature
id: watchful
description: It sees farther than it flees.
stats: {max_hp: 1000}
abilities: [{id: hit, damage: 10}]
ai: {behavior_tree: melee_aggressive, aggro_range: 30}
