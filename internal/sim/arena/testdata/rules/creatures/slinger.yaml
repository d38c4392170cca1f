format: instinct/creature
id: slinger
description: A kiter whose reach is short of its optimal range.
stats: {max_hp: 1000, attack_range: 10}
abilities: [{id: hit, damage: 10}]
ai: {behavior_tree: ranged_kite}
