format: instinct/creature
id: guard
abilities: [{id: cut, damage: 8}]
ai: {behavior_tree: melee_aggressive}
