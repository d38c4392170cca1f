format: instinct/creature
id: post
description: It never moves, and reaches far.
extends: grunt
stats: {attack_range: 30}
ai: {behavior_tree: stationary_reactive, params: null}
