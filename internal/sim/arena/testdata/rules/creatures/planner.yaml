format: instinct/creature
id: planner
description: Two conditional abilities, and one that is drawn.
stats: {max_hp: 1000}
abilities: [{id: hit, damage: 1}, {id: first, damage: 1, cooldown_s: 60}, {id: second, damage: 1, cooldown_s: 60}]
ai:
  behavior_tree: stationary_reactive
  ability_conditions: [{ability: first, when: self.hp_percent < 50}, {ability: second, when: self.hp_percent < 50}]
