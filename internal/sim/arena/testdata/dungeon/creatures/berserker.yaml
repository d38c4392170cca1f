format: instinct/creature
id: berserker
description: It blesses itself, and then hits three times as hard.
extends: post
abilities: [{id: rage, target: self, apply: rage, cooldown_s: 100}]
effects: [{id: rage, duration_s: 5, modifiers: {damage: 3}}]
ai: {ability_conditions: [{ability: rage, when: has_valid_target}]}
