format: instinct/creature
schema_version: 1
id: fen_wyrm
name: The Fen Wyrm
description: Stand at its flank. In the air it breathes across the whole lair, and its brood hatches.
stats: {max_hp: 26000, move_speed: 7, attack_range: 5}
places:
  middle: [0, 0]
  perch: {any: [[18, 0], [0, 18], [-18, 0], [0, -18]]}
  nests: [[12, 20], [12, -20]]
abilities:
  - {id: claw, damage: [90, 120]}
  - {id: gout, damage: 850, radius: 32, cone_deg: 60, first_s: 5, cooldown_s: [6, 8]}
  - {id: tail, damage: 400, radius: 12, cone_deg: 80, turn_deg: 180, push_m: 10, first_s: 5, cooldown_s: [6, 9]}
  - {id: long_breath, damage: 1100, radius: 50, width: 9, toward: middle, cast_s: 3}
effects:
  - {id: dread, duration_s: 2, control: fear}
mechanics:
  - {id: bellow, phases: [landed], first_s: 2, every_s: [18, 24], radius: 60, apply: dread}
phases:
  phase_list:
    - id: ground
    - {id: air, trigger: {hp_percent: 65}, transition: {animation: take_off, dialogue: I see you better from up here.}}
    - {id: landed, trigger: {hp_percent: 40}, transition: {animation: land, dialogue: Enough of this.}}
reactions:
  - event: phase
    name: air
    scene: true # until the next phase ends it
    steps:
      - repeat: forever
        child: {steps: [{do: go_to, place: perch, speed: 10}, {do: cast, ability: long_breath}, {wait_s: 4}]}
  - {event: timer, phases: [air], first_s: 3, every_s: 20, steps: [{do: summon, creature: fen_wyrmling, count: 2, place: nests}]}
ai:
  behavior_tree: boss_phased
  ability_weights: {claw: 1, gout: 4, tail: 4}
