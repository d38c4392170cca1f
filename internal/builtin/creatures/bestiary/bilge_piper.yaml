format: instinct/creature
schema_version: 1
id: bilge_piper
name: The Bilge Piper
description: Three of the floor's four lanes erupt at a time, and the safe one goes back and forth.
stats: {max_hp: 20000, move_speed: 6, attack_range: 4}
places:
  platform: [26, 0]
  # A lane is a strip that runs east from here.
  lane_1: [-35, 12]
  lane_2: [-35, 4]
  lane_3: [-35, -4]
  lane_4: [-35, -12]
abilities:
  - {id: pipe, damage: [90, 120]}
  - {id: spare_1, at: [lane_2, lane_3, lane_4], radius: 70, width: 8, damage: 550, cast_s: 2.4, alongside: true}
  - {id: spare_2, at: [lane_1, lane_3, lane_4], radius: 70, width: 8, damage: 550, cast_s: 2.4, alongside: true}
  - {id: spare_3, at: [lane_1, lane_2, lane_4], radius: 70, width: 8, damage: 550, cast_s: 2.4, alongside: true}
  - {id: spare_4, at: [lane_1, lane_2, lane_3], radius: 70, width: 8, damage: 550, cast_s: 2.4, alongside: true}
  - {id: reek, radius: 9, damage: 150, lasts_s: 18, channel: true}
phases:
  phase_list: [{id: floor}, {id: jig}]
reactions:
  - event: phase # each phase starts the order afresh
    steps:
      - {set: pause_s, value: 4}
      - selector: [{cond: "current_phase.id == 'floor'"}, {set: pause_s, value: 0.5}]
      - repeat: forever
        child:
          steps:
            - {wait_s: bb.pause_s}
            - {do: cast, ability: spare_2}
            - {wait_s: bb.pause_s}
            - {do: cast, ability: spare_3}
            - {wait_s: bb.pause_s}
            - {do: cast, ability: spare_4}
            - {wait_s: bb.pause_s}
            - {do: cast, ability: spare_3}
            - {wait_s: bb.pause_s}
            - {do: cast, ability: spare_2}
            - {wait_s: bb.pause_s}
            - {do: cast, ability: spare_1}
  - {event: timer, phases: [floor], first_s: 40, steps: [{do: enter_phase, name: jig}]}
  - event: phase
    name: jig
    scene: true
    steps:
      - {do: teleport, place: platform}
      - {do: say, text: "Faster, now. Mind your feet."}
      - {do: cast, ability: reek}
      - {do: enter_phase, name: floor}
ai: {behavior_tree: boss_phased}
