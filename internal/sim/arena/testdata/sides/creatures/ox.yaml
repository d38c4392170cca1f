format: instinct/creature
id: ox
extends: grunt
ai: {behavior_tree: passive_until_attacked}
