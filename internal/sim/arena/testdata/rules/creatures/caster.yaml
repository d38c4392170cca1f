format: instinct/creature
id: caster
description: Its one attack takes 3 s.
stats: {max_hp: 1000, attack_interval_s: 1}
abilities: [{id: bolt, damage: 10, cast_s: 3, cooldown_s: 6}]
ai: {behavior_tree: melee_aggressive}
