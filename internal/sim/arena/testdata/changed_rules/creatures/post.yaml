format: instinct/creature
id: post
description: It never moves, so every distance is known.
stats: {max_hp: 100000}
abilities: [{id: hit, damage: 10}]
ai: {behavior_tree: stationary_reactive}
