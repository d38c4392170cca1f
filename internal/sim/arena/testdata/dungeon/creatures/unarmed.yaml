format: instinct/creature
id: unarmed
description: An empty list replaces the inherited one.
extends: grunt
abilities: []
