format: instinct/creature
id: bomber
description: It marks the ground under its target.
extends: grunt
stats: {attack_range: 30}
abilities: [{id: hit, damage: 100, aim: ground, radius: 4, cast_s: 2, cooldown_s: 100, interruptible: true}]
