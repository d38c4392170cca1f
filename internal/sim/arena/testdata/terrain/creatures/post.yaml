format: instinct/creature
id: post
extends: grunt
ai: {behavior_tree: stationary_reactive}
