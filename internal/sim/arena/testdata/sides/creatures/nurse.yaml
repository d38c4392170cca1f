format: instinct/creature
id: nurse
extends: grunt
friendly: true
abilities: [{id: mend, heal: 100, target: lowest_hp_ally, range: 20}]
ai: {behavior_tree: support, aggro_range: 1}
