format: instinct/creature
id: necromancer
extends: lord
reactions: [{event: pull, steps: [{do: summon, creature: grunt, place: {of: self, distance: 5, turn_deg: 180}}]}]
