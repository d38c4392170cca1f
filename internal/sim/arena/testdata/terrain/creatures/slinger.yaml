format: instinct/creature
id: slinger
extends: lord
abilities: [{id: sling, damage: 5, range: 30, cooldown_s: 3}]
