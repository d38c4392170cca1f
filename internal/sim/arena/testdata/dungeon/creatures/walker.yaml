format: instinct/creature
id: walker
description: It has a route of its own.
extends: grunt
ai: {patrol: {type: waypoints, points: [[50, 0], [50, 50]]}}
