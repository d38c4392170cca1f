format: instinct/creature
id: brute
description: A boss with one phase.
stats: {max_hp: 1000}
abilities: [{id: hit, damage: 10}]
ai: {behavior_tree: boss_phased}
