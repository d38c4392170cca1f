format: instinct/creature
id: far_kiter
extends: far_melee
ai: {behavior_tree: ranged_kite, params: {min_range: 2}}
