format: instinct/creature
id: chanter
description: Its casts are longer than its interval.
stats: {max_hp: 1000, attack_interval_s: 1}
abilities: [{id: bolt, damage: 10, cast_s: 3}, {id: ray, damage: 10, cast_s: 3}]
ai: {behavior_tree: stationary_reactive}
