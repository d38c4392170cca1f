format: instinct/creature
id: passive_mender
description: It heals itself below half health.
stats: {max_hp: 1000}
abilities: [{id: hit, damage: 10}, {id: mend, heal: 500, cast_s: 2, cooldown_s: 30}]
ai: {behavior_tree: passive_until_attacked, ability_conditions: [{ability: mend, when: self.hp_percent < 50}]}
