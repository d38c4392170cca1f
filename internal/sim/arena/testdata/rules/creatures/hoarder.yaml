format: instinct/creature
id: hoarder
description: A boss with a long cooldown.
stats: {max_hp: 1000}
abilities: [{id: hit, damage: 10, cooldown_s: 100}]
ai: {behavior_tree: boss_phased}
