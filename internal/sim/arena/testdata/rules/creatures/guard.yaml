format: instinct/creature
id: guard
description: It fights monsters, with added threat.
stats: {max_hp: 1000}
abilities: [{id: bash, damage: 10, threat: 90, cooldown_s: 60}]
ai: {behavior_tree: melee_aggressive}
faction: town
hostile_to: [monsters]
