format: instinct/creature
id: meteor
description: A mechanic marks the ground under someone within 10 m.
extends: boss
mechanics: [{id: rock, first_s: 1, every_s: 4, cast_s: 2, damage: 100, radius: 3, aim: ground, target: random_enemy, range: 10}]
