format: instinct/creature
id: linked_twin
stats: {max_hp: 1000}
abilities: [{id: echo, damage: bb.wound, target: {from: group}, alongside: true}, {id: slam, damage: 1, cast_s: 1.5}]
mechanics: [{id: wail, damage: 1}]
reactions:
  - {event: hurt, when: subject.is_player, steps: [{set: wound, expr: amount}, {do: cast, ability: echo}]}
  - {event: ally_death, steps: [{do: cast, ability: wail}, {do: set_health, percent: 0}]}
ai: {behavior_tree: boss_phased}
