format: instinct/creature
id: nest
stats: {max_hp: 1e12}
abilities: [{id: claw, damage: 1}]
ai: {behavior_tree: boss_phased, params: {enrage_timer: 86400}}
mechanics: [{id: hatch, first_s: 1, every_s: 4, adds: [{creature: mite, count: 4}]}]
