format: instinct/creature
id: oracle
extends: lord
stats: {move_speed: 0}
mechanics:
  - {id: near_doom, damage: 1, cast_s: 2, range: 10, alongside: true, target: {count: all}}
  - {id: doom, damage: 1, cast_s: 2}
