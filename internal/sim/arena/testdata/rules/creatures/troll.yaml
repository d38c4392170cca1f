format: instinct/creature
id: troll
description: Its tree has heal_to_full and no die.
abilities: [{id: hit, damage: 10}]
ai: {behavior_tree: regenerating}
