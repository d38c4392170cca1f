format: instinct/creature
id: skirmisher
description: A slow kiter that fires on the move.
stats: {max_hp: 1000, attack_range: 20, move_speed: 1}
abilities: [{id: hit, damage: 10}]
ai: {behavior_tree: ranged_kite, attack_while_moving: true}
