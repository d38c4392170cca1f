format: instinct/creature
id: mage
extends: lord
stats: {move_speed: 0, attack_range: 10}
abilities: [{id: hit, cast_s: 2, cooldown_s: 60}]
