format: instinct/creature
id: boaster
ai: {behavior_tree: boaster}
