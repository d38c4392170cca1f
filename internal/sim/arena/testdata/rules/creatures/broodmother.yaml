format: instinct/creature
id: broodmother
description: A boss that waits for its adds to die.
stats: {max_hp: 1000}
abilities: [{id: hit, damage: 10}]
ai: {behavior_tree: boss_phased}
phases:
  phase_list:
    - id: first
    - {id: second, trigger: {hp_percent: 90}, transition: {adds: [{creature: imp, count: 2}]}}
    - {id: third, trigger: {adds_killed: true}}
