format: instinct/creature
id: outsider
description: It is of another faction.
extends: grunt
faction: others
