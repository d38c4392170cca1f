format: instinct/creature
id: ritualist
description: A boss whose second phase follows a mechanic.
stats: {max_hp: 1000}
abilities: [{id: hit, damage: 10}]
ai: {behavior_tree: boss_phased}
phases: {phase_list: [{id: first}, {id: second, trigger: {mechanic: rite}}]}
mechanics: [{id: rite, first_s: 0, cast_s: 4, damage: 50, interruptible: true}]
