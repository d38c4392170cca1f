format: instinct/creature
id: stroller
description: A slow kiter.
stats: {max_hp: 1000, attack_range: 20, move_speed: 1}
abilities: [{id: hit, damage: 10}]
ai: {behavior_tree: ranged_kite}
