format: instinct/creature
id: tethered
description: It has a short leash.
extends: grunt
ai: {leash_range: 10}
