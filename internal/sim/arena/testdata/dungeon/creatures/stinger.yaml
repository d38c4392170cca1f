format: instinct/creature
id: stinger
description: It poisons once.
extends: post
abilities: [{id: hit, damage: 0, apply: venom, cooldown_s: 100}]
effects: [{id: venom, duration_s: 4.5, max_stacks: 3, tick_damage: 5}]
