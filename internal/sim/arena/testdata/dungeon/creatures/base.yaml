format: instinct/creature
id: base
description: The template of the others. It starts no fight.
abstract: true
venery_category: soldier
stats: {max_hp: 1000}
abilities: [{id: hit, damage: 10}]
ai: {behavior_tree: melee_aggressive, params: {aggro_on_sight: false}}
