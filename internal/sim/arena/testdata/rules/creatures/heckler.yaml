format: instinct/creature
id: heckler
description: It taunts monsters.
stats: {max_hp: 1000}
abilities: [{id: jeer, taunt: true, cooldown_s: 60}]
ai: {behavior_tree: melee_aggressive}
faction: town
hostile_to: [monsters]
