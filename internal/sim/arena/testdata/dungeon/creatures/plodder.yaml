format: instinct/creature
id: plodder
description: A slow one.
extends: grunt
stats: {move_speed: 2}
