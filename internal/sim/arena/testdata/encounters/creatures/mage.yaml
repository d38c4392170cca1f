format: instinct/creature
id: mage
extends: victim
abilities: [{id: bolt, damage: 9, cast_s: 1}]
ai: {ability_conditions: [{ability: bolt, when: "true"}]}
