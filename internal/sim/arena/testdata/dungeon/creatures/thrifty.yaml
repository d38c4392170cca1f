format: instinct/creature
id: thrifty
description: Its heal has a condition.
extends: priest
ai: {ability_conditions: [{ability: mend, when: lowest_ally_hp_percent(20) < 40}]}
