format: instinct/creature
id: zealot
description: Its cast cannot be interrupted.
extends: caster
abilities: [{id: hit, interruptible: false}]
