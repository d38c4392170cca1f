format: instinct/creature
id: shielded
description: Nothing hurts it until its adds are dead.
extends: boss
phases:
  phase_list:
    - id: open
    - id: shield
      trigger: {hp_percent: 50}
      invulnerable: true
      transition: {duration: 2, adds: [{creature: post, count: 2}]}
    - {id: last, trigger: {adds_killed: true}}
