format: instinct/creature
id: slow_priest
description: Its heal is a cast.
extends: priest
abilities: [{id: mend, cast_s: 3, interruptible: true}]
