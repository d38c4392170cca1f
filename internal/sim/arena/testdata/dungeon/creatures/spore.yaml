format: instinct/creature
id: spore
description: It poisons all round it.
extends: stinger
abilities: [{id: hit, radius: 5}]
