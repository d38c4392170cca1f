format: instinct/creature
id: lord
description: A boss with no attack of its own.
stats: {max_hp: 1000}
ai: {behavior_tree: boss_phased, params: {reset_delay: 1}}
