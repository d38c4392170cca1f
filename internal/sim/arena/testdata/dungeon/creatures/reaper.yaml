format: instinct/creature
id: reaper
description: It strikes hard at three stacks.
extends: viper
abilities: [{id: reap, damage: 77, cooldown_s: 100}]
ai: {ability_conditions: [{ability: reap, when: "target_stacks('venom') >= 3"}]}
