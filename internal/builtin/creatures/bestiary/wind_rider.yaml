format: instinct/creature
schema_version: 1
id: wind_rider
abstract: true
description: What the four Winds share. Spawn them in one group; each rides to the corner that its spawn names.
stats: {max_hp: 6000, move_speed: 9, attack_range: 25, attack_interval_s: 3}
places: {corner: [0, 0]}
targets:
  company: {within: 32}
abilities:
  - {id: gust, damage: [30, 40]}
effects:
  - {id: posted, control: root}
  - {id: windburn, duration_s: 14, max_stacks: 20}
mechanics:
  - {id: mark, radius: 12, damage: "20 * subject.stacks('windburn')", apply: windburn, first_s: 10, every_s: 10, alongside: true}
  - {id: tantrum, when: "count('company') == 0", radius: 200, damage: 300, first_s: 10, every_s: 3, alongside: true}
reactions:
  - {event: pull, scene: true, steps: [{do: go_to, place: corner}, {do: apply, effect: posted}]}
  - {event: reset, steps: [{do: revive}]}
ai: {behavior_tree: boss_phased}
