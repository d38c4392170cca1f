format: instinct/creature
id: raider
extends: grunt
faction: raiders
hostile_to: [monsters]
