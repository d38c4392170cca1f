format: instinct/creature
id: guard
extends: grunt
friendly: true
abilities: [{id: hit, damage: 300}]
