format: instinct/creature
id: lord
extends: grunt
ai: {behavior_tree: boss_phased}
