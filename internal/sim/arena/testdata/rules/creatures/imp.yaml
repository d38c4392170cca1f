format: instinct/creature
id: imp
description: An add with a short leash of its own.
stats: {max_hp: 100}
abilities: [{id: scratch, damage: 1}]
ai: {behavior_tree: melee_aggressive, leash_range: 10}
