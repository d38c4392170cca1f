format: instinct/creature
id: caster
description: Its cast can be interrupted.
extends: post
abilities: [{id: hit, damage: 100, cast_s: 2, cooldown_s: 6, interruptible: true}]
