format: instinct/creature
id: gatekeeper
description: A boss with a gate.
stats: {max_hp: 1000}
abilities: [{id: hit, damage: 10}]
ai: {behavior_tree: boss_phased}
phases: {phase_list: [{id: first}, {id: second, gate: true, trigger: {hp_percent: 50}, transition: {duration: 2}}]}
