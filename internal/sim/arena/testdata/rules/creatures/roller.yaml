format: instinct/creature
id: roller
description: Its damage is a range.
stats: {max_hp: 1000, attack_interval_s: 0.1}
abilities: [{id: hit, damage: [10, 20]}]
ai: {behavior_tree: stationary_reactive}
