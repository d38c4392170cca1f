format: instinct/creature
id: far_melee
extends: far_boss
ai: {behavior_tree: melee_aggressive, params: null}
