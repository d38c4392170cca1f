format: instinct/creature
id: stranger
description: A grunt of another category.
stats: {max_hp: 1000}
abilities: [{id: hit, damage: 10}]
ai: {behavior_tree: melee_aggressive}
venery_category: beast
