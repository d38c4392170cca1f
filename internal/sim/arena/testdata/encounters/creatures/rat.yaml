format: instinct/creature
id: rat
extends: grunt
abilities: [{id: jab, apply: poison, cooldown_s: 100}]
effects: [{id: poison, duration_s: 20, tick_damage: 1, max_stacks: 5}]
