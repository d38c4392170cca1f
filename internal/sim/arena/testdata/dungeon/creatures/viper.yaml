format: instinct/creature
id: viper
description: It poisons every 2 s.
extends: stinger
abilities: [{id: hit, cooldown_s: 0}]
