format: instinct/creature
id: actor
extends: lord
abilities: [{id: swing, damage: 1}]
mechanics: [{id: toll, damage: 1, first_s: 3}]
phases: {phase_list: [{id: one}, {id: two, trigger: {hp_percent: 50}}]}
reactions: [{event: timer, first_s: 1, scene: true, steps: [{wait_s: 8}]}]
