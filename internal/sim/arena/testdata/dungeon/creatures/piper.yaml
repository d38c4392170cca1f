format: instinct/creature
id: piper
description: An ability summons.
extends: post
abilities: [{id: hit, cooldown_s: 100, adds: [{creature: grunt, at: [5, 5]}]}]
