format: instinct/creature
id: far_post
extends: far_melee
ai: {behavior_tree: stationary_reactive}
