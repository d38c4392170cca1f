format: instinct/creature
id: far_support
extends: far_melee
ai: {behavior_tree: support}
