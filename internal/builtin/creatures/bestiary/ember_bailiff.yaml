format: instinct/creature
schema_version: 1
id: ember_bailiff
name: The Ember Bailiff
description: Whoever is served its writ must carry it away from the others.
stats: {max_hp: 22000, move_speed: 6, attack_range: 4}
abilities:
  - {id: mace, damage: [110, 140]}
  - {id: blaze, radius: 10, damage: "40 * stacks('heat')", lasts_s: 6}
  - {id: writ_burst, radius: 10, damage: 1000, reaches: {where: "!subject.is_bearer"}}
  - {id: last_blast, radius: 18, damage: 3000, cast_s: 5}
effects:
  - {id: heat, max_stacks: 6}
  - {id: writ, duration_s: 6, tick_damage: 40, on_expire: writ_burst}
mechanics:
  - {id: serve, phases: [duty], target: {where: "!subject.is_target", by: random}, apply: writ, first_s: 8, every_s: [9, 12]}
phases:
  phase_list:
    - id: duty
    - {id: spent, trigger: {hp_percent: 2}, gate: true, invulnerable: true}
reactions:
  - event: timer
    phases: [duty]
    first_s: 20
    every_s: 30
    scene: true # so it stands still
    steps:
      - {do: apply, effect: heat}
      - {do: cast, ability: blaze}
      - {repeat: 6, child: {steps: [{do: apply, effect: heat}, {wait_s: 0.9}]}}
    finally: [{do: remove, effect: heat}]
  - event: phase
    name: spent
    scene: true
    steps:
      - {do: say, text: All debts fall due at once.}
      - {do: cast, ability: last_blast}
    finally: [{do: set_health, percent: 0}]
ai: {behavior_tree: boss_phased}
