format: instinct/creature
id: ogre
stats: {max_hp: 2000}
abilities: [{id: club, damage: 20}]
ai: {behavior_tree: boss_phased, params: {enrage_timer: 30}}
phases:
  phase_list:
    - id: calm
    - {id: angry, trigger: {hp_percent: 70}, transition: {duration: 2, dialogue: Enough.}}
    - {id: fury, trigger: {hp_percent: 30}, stat_modifiers: {damage: 2}, transition: {duration: 1}}
mechanics: [{id: quake, first_s: 3, every_s: 7, cast_s: 2, damage: 30, radius: 4}]
