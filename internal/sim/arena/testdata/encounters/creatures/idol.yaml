format: instinct/creature
id: idol
extends: lord
description: A boss that stays where it is.
stats: {move_speed: 0}
