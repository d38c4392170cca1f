format: instinct/creature
id: tethered_archer
description: A kiter with a short leash.
stats: {max_hp: 1000, attack_range: 20}
abilities: [{id: hit, damage: 10}]
ai: {behavior_tree: ranged_kite, leash_range: 4}
