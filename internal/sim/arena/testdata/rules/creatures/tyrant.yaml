format: instinct/creature
id: tyrant
description: A boss with two thresholds, each with adds.
stats: {max_hp: 1000}
abilities: [{id: hit, damage: 10}]
ai: {behavior_tree: boss_phased}
phases:
  phase_list:
    - id: first
    - id: second
      trigger: {hp_percent: 60}
      transition: {invulnerable: true, animation: roar, dialogue: Rise, duration: 2, adds: [{creature: imp, count: 2}]}
    - id: third
      trigger: {hp_percent: 30}
      transition: {dialogue: Enough, duration: 2, adds: [{creature: imp}]}
