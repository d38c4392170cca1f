format: instinct/creature
id: slugger
description: Its one attack has a long cooldown.
stats: {max_hp: 1000}
abilities: [{id: hit, damage: 10, cooldown_s: 30}]
ai: {behavior_tree: melee_aggressive}
