format: instinct/creature
schema_version: 1
id: slag_hound
name: The Slag Hound
description: It leaves pools that must be left at once, and flies into a frenzy that a dispel calms.
stats: {max_hp: 26000, move_speed: 7, attack_range: 4}
targets:
  unburnt: {where: "subject.stacks('alight') == 0", by: random}
abilities:
  - {id: bite, damage: [90, 110]}
  - {id: spit, damage: 40, apply: slag, cooldown_s: [4, 6]}
effects:
  - {id: slag, duration_s: 12, max_stacks: 10, tick_damage: 6}
  - {id: frenzy, duration_s: 10, tags: [rage], modifiers: {attack_interval_s: 0.4}}
  - {id: terror, duration_s: 2.5, control: fear}
  - {id: alight, duration_s: 8, tick_damage: 5}
mechanics:
  - {id: howl, first_s: 20, every_s: 30, radius: 10, apply: terror}
  - {id: pool, target: unburnt, aim: ground, radius: 4, damage: 210, apply: alight, lasts_s: 25, first_s: 5, every_s: 6}
reactions:
  - event: timer
    first_s: 12
    every_s: [16, 20]
    steps:
      - {do: play_animation, animation: bristle}
      - {do: say, text: The hound's seams glow white.}
      - {do: apply, effect: frenzy}
ai: {behavior_tree: boss_phased}
