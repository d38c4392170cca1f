format: instinct/creature
id: sparrer
description: It stops after 5 s.
stats: {max_hp: 1000}
abilities: [{id: hit, damage: 10}]
ai: {behavior_tree: stationary_reactive, disengage_after_secs: 5}
