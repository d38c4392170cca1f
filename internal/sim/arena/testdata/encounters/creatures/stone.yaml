format: instinct/creature
id: stone
role: stationary
ai: {behavior_tree: stationary_passive, params: {auto_heal: false}}
