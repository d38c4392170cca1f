format: instinct/creature
id: engine
description: A boss with a mechanic for all phases and one for the second.
stats: {max_hp: 1000}
abilities: [{id: hit, damage: 10}]
ai: {behavior_tree: boss_phased}
phases: {phase_list: [{id: first}, {id: second, trigger: {hp_percent: 50}, transition: {duration: 1}}]}
mechanics:
  - {id: quake, first_s: 4, every_s: 10, cast_s: 2, damage: 50}
  - {id: flare, phases: [second], first_s: 3, damage: 70}
