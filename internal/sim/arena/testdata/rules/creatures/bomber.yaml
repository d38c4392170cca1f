format: instinct/creature
id: bomber
description: Its one attack has a radius.
stats: {max_hp: 1000}
abilities: [{id: nova, damage: 10, radius: 6, cast_s: 2, cooldown_s: 60}]
ai: {behavior_tree: melee_aggressive}
