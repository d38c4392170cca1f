format: instinct/creature
id: dummy
description: A training dummy.
stats: {max_hp: 1000}
abilities: [{id: hit, damage: 10}]
ai: {behavior_tree: stationary_passive}
