format: instinct/creature
id: medic
description: It heals within 15 m once an ally within 10 m is below half.
extends: post
abilities: [{id: mend, heal: 100, target: lowest_hp_ally, range: 15, cooldown_s: 100}]
ai: {ability_conditions: [{ability: mend, when: lowest_ally_hp_percent(10) < 50}]}
