format: instinct/creature
id: far_passive
extends: far_melee
ai: {behavior_tree: passive_until_attacked}
