format: instinct/creature
id: boar
description: It only answers.
stats: {max_hp: 1000}
abilities: [{id: hit, damage: 10}]
ai: {behavior_tree: passive_until_attacked, leash_range: 100}
