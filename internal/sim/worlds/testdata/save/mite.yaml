format: instinct/creature
id: mite
stats: {max_hp: 150}
abilities: [{id: sting, damage: 2, apply: venom}]
effects: [{id: venom, duration_s: 12, tick_damage: 3}]
ai: {behavior_tree: melee_aggressive}
