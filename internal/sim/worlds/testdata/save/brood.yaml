format: instinct/creature
id: brood
stats: {max_hp: 5000}
abilities: [{id: claw, damage: [30, 50]}]
ai: {behavior_tree: boss_phased, params: {leash_range: 60}}
mechanics:
  - {id: hatch, first_s: 2, every_s: 7, adds: [{creature: mite, count: 2}]}
  - {id: spit, first_s: 4, every_s: 9, cast_s: 2, damage: 100, radius: 4, aim: ground, target: random_enemy}
