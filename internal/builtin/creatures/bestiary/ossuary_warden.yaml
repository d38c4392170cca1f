format: instinct/creature
schema_version: 1
id: ossuary_warden
name: The Ossuary Warden
description: No one survives its cleave alone. Free whoever it pins, and keep away when it whirls.
stats: {max_hp: 22000, move_speed: 6, attack_range: 4}
targets:
  bystander: {where: "!subject.is_target && subject.stacks('pinned') == 0", by: random}
abilities:
  - {id: chop, damage: [80, 100]}
  - {id: spin, radius: 6, damage: 70}
effects:
  - {id: whirling, on_tick: spin}
mechanics:
  - {id: cleave, phases: [stand], damage: "3600 / targets_hit", radius: 9, cone_deg: 120, first_s: 8, every_s: 12}
  - {id: grave_fire, target: bystander, radius: 2, drift: 4, damage: 60, lasts_s: 8, first_s: 11, every_s: 12, alongside: true}
phases:
  phase_list: [{id: stand}, {id: whirl}]
reactions:
  - {event: timer, phases: [stand], first_s: 12, every_s: 18, steps: [{do: summon, creature: bone_pike, target: bystander}]}
  - {event: timer, phases: [stand], first_s: 38, steps: [{do: enter_phase, name: whirl}]}
  - event: phase
    name: whirl
    scene: true
    steps:
      - {do: say, text: There is room for all of you.}
      - {do: apply, effect: whirling}
      - {repeat: 4, child: {steps: [{do: go_to, target: {by: random}, speed: 14}, {wait_s: 2}]}}
    finally: [{do: remove, effect: whirling}, {do: enter_phase, name: stand}]
ai: {behavior_tree: boss_phased}
