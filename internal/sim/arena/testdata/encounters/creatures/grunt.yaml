format: instinct/creature
id: grunt
abilities: [{id: jab, damage: 1}]
ai: {behavior_tree: melee_aggressive}
