format: instinct/creature
id: gambler
description: It draws by weight, five times a second.
stats: {max_hp: 1000, attack_interval_s: 0.2}
abilities: [{id: often, damage: 1}, {id: seldom, damage: 1}, {id: never, damage: 1}]
ai: {behavior_tree: stationary_reactive, ability_weights: {often: 3, seldom: 1, never: 0}}
