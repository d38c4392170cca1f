format: instinct/creature
id: slammer
extends: idol
abilities: [{id: slam, damage: 50, cast_s: 3, range: 50}]
mechanics: [{id: tick, first_s: 1, damage: 1}]
phases: {phase_list: [{id: one}, {id: two, trigger: {hp_percent: 50}}]}
