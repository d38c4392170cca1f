format: instinct/creature
id: priest
description: A healer with the default attack range.
extends: grunt
abilities: [{id: mend, heal: 100, target: lowest_hp_ally, range: 20}]
ai: {behavior_tree: support, params: null}
