format: instinct/creature
id: archer
description: A plain kiter.
stats: {max_hp: 1000, attack_range: 20}
abilities: [{id: hit, damage: 10}]
ai: {behavior_tree: ranged_kite}
