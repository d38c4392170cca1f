format: instinct/creature
id: priest
extends: grunt
abilities: [{id: mend, heal: 200, target: lowest_hp_ally, range: 30}]
ai: {behavior_tree: support}
