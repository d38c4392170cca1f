format: instinct/creature
id: shifter
description: A boss whose phases change its abilities and stats.
stats: {max_hp: 1000, attack_interval_s: 0.5}
abilities: [{id: hit, damage: 10}, {id: kick, damage: 10}, {id: bite, damage: 10}]
ai: {behavior_tree: boss_phased}
phases:
  phase_list:
    - id: first
    - {id: second, trigger: {hp_percent: 60}, enable_abilities: [kick], disable_abilities: [hit], stat_modifiers: {damage: 2, move_speed: 0.2}}
    - {id: third, trigger: {hp_percent: 30}, enable_abilities: [bite], stat_modifiers: {damage: 3}}
