format: instinct/creature
id: still_mender
description: It heals itself below half health.
stats: {max_hp: 1000}
abilities: [{id: hit, damage: 10}, {id: mend, heal: 500, cast_s: 2, cooldown_s: 30}]
ai: {behavior_tree: stationary_reactive, ability_conditions: [{ability: mend, when: self.hp_percent < 50}]}
