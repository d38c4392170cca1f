format: instinct/creature
id: grunt
description: A plain melee creature.
extends: base
