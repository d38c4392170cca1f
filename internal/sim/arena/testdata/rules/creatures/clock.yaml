format: instinct/creature
id: clock
description: A boss whose phases go by time, or by time or hit points.
stats: {max_hp: 1000}
abilities: [{id: hit, damage: 10}]
ai: {behavior_tree: boss_phased}
phases:
  phase_list:
    - id: first
    - {id: second, trigger: {time_s: 5}}
    - {id: third, trigger: {time_s: 5, hp_percent: 50}}
