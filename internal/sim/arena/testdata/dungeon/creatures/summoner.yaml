format: instinct/creature
id: summoner
description: A mechanic summons.
extends: boss
mechanics: [{id: call, first_s: 2, every_s: 4, cast_s: 1, interruptible: true, adds: [{creature: post, at: [0, 6]}]}]
