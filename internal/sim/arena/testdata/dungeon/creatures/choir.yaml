format: instinct/creature
id: choir
description: Its heal has a radius.
extends: priest
abilities: [{id: mend, aim: ground, radius: 4, cast_s: 1, cooldown_s: 100}]
