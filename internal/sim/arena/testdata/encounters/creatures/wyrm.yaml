format: instinct/creature
id: wyrm
extends: rat
effects: [{id: poison, tick_damage: 100}]
