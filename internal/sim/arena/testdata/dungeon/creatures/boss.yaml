format: instinct/creature
id: boss
description: A boss with one phase.
extends: grunt
ai: {behavior_tree: boss_phased, aggro_range: 1, params: {aggro_on_sight: null}}
