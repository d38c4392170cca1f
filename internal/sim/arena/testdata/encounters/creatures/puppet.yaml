format: instinct/creature
id: puppet
abilities: [{id: dart, damage: 5, cast_s: 1}]
ai: {behavior_tree: scripted}
