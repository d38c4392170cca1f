format: instinct/creature
schema_version: 1
id: mad_orrerist
name: The Mad Orrerist
description: It has three great spells, and never casts one twice running. Whoever it pulls in must run at once.
stats: {max_hp: 26000, move_speed: 5, attack_range: 4}
places: {hub: [0, 0]}
abilities:
  - {id: rap, damage: [60, 80]}
  - {id: hot_star, target: random_enemy, range: 50, damage: [130, 160], cast_s: 1}
  - {id: cold_star, target: random_enemy, range: 50, damage: [90, 110], cast_s: 1, apply: chill}
  - {id: gravity, radius: 60, push_m: -60}
  - {id: nova, radius: 14, damage: 1100, cast_s: 4.5}
  - {id: rings, target: {by: random, count: 3}, apply: ring, cast_s: 1}
  - {id: ring_burst, radius: 60, damage: 400}
  - {id: storm, at: hub, inner_radius: 6, radius: 40, cone_deg: 45, turn_deg: bb.bearing_deg, damage: 120, lasts_s: 2, alongside: true}
effects:
  - {id: chill, duration_s: 3, modifiers: {move_speed: 0.8}}
  - {id: ring, duration_s: 8, on_move: ring_burst}
phases:
  phase_list: [{id: alone}, {id: attended, trigger: {hp_percent: 40}}]
reactions:
  - event: timer
    first_s: 10
    every_s: [13, 16]
    steps:
      - no_repeat: true
        random_selector:
          - weight: 1
            child:
              steps: [{do: say, text: All bodies attract.}, {do: cast, ability: gravity}, {do: cast, ability: nova}]
          - weight: 1
            child:
              steps: [{do: say, text: Keep to your orbits.}, {do: cast, ability: rings}]
          - weight: 1
            child:
              steps:
                - {do: say, text: And yet it turns.}
                - {set: bearing_deg, value: 0}
                - {repeat: 8, child: {steps: [{do: cast, ability: storm}, {set: bearing_deg, expr: bb.bearing_deg + 45}, {wait_s: 1.4}]}}
  - {event: phase, name: attended, steps: [{do: summon, creature: orrery_moon, count: 4, lasts_s: 15}]}
ai: {behavior_tree: boss_phased}
