format: instinct/creature
id: piper
description: A summoner that is no boss.
abilities: [{id: whistle, adds: [{creature: imp}], cooldown_s: 60}]
ai: {behavior_tree: melee_aggressive}
