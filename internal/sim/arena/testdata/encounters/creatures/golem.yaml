format: instinct/creature
id: golem
extends: victim
immune: [stun, poison, taunt, interrupt, push]
abilities: [{id: jab, cast_s: 1, interruptible: true}]
