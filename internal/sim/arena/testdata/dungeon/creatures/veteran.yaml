format: instinct/creature
id: veteran
description: It changes one key of a map, and one of an ability.
extends: grunt
stats: {attack_interval_s: 1}
abilities: [{id: hit, cast_s: 0.5}]
