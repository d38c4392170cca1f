format: instinct/creature
id: deer
description: It only runs.
stats: {max_hp: 1000}
abilities: [{id: hit, damage: 10}]
ai: {behavior_tree: passive_flee, leash_range: 100}
