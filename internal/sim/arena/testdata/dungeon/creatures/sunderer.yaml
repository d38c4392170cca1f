format: instinct/creature
id: sunderer
description: Each stack doubles the damage that its target takes.
extends: post
abilities: [{id: hit, apply: sunder}]
effects: [{id: sunder, duration_s: 3, max_stacks: 1, modifiers: {damage_taken: 2}}]
