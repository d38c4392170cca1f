format: instinct/creature
id: wolf
extends: grunt
abilities: [{id: hit, damage: 100}]
ai: {behavior_tree: companion}
reactions: [{event: ally_death, steps: [{do: say, text: Howl.}]}]
