format: instinct/creature
id: grunt
description: A plain melee creature.
stats: {max_hp: 1000}
abilities: [{id: hit, damage: 10}]
ai: {behavior_tree: melee_aggressive}
venery_category: soldier
