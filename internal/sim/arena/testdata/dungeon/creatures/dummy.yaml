format: instinct/creature
id: dummy
description: It is no ally of anyone.
extends: post
abilities: []
ai: {behavior_tree: stationary_passive, params: {auto_heal: false}}
