format: instinct/creature
id: forge_golem
stats: {max_hp: 600, move_speed: 4, attack_interval_s: 3}
abilities:
  - {id: hammer, damage: 60}
ai: {behavior_tree: boss_phased}
phases:
  phase_list:
    - id: cold
    - id: molten
      trigger: {hp_percent: 60}
      stat_modifiers: {damage: 1.5}
      transition: {duration: 1, adds: [{creature: rust_mite}]}
