format: instinct/creature
id: boar
abilities: [{id: gore, damage: 7}]
ai: {behavior_tree: passive_until_attacked, patrol: {type: wander}}
