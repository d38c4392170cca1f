format: instinct/creature
id: far_boss
extends: idol
abilities: [{id: bolt, damage: 1, range: 100}]
