format: instinct/creature
id: twin_blade
description: It adds an ability to those that it inherits.
extends: post
abilities: [{id: stab, damage: 25, cooldown_s: 100}]
