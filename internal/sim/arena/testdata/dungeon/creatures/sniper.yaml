format: instinct/creature
id: sniper
description: It shoots anyone within 10 m.
extends: post
abilities: [{id: hit, target: random_enemy, range: 10}]
