format: instinct/creature
id: lobber
description: Its own range is longer than its attack range.
extends: post
stats: {attack_range: 3}
abilities: [{id: hit, range: 20}]
ai: {ability_conditions: [{ability: hit, when: has_valid_target}]}
