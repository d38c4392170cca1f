format: instinct/creature
id: forgetful
description: Slow, and it gives up after 5 s.
stats: {max_hp: 1000, move_speed: 1}
abilities: [{id: hit, damage: 10}]
ai: {behavior_tree: melee_aggressive, disengage_after_secs: 5}
