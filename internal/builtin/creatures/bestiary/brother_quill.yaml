format: instinct/creature
schema_version: 1
id: brother_quill
extends: sworn_twin
name: Brother Quill
description: His blots spread on the floor, under whoever he has written down.
abilities:
  - {id: nib, damage: [70, 90]}
  - {id: blot, target: random_enemy, range: 40, aim: ground, radius: 4, cast_s: 2, damage: 1000, cooldown_s: [4, 6]}
reactions:
  - event: ally_death
    name: brother_anvil
    steps:
      - {do: say, text: "Dead is no excuse, Anvil."}
      - {do: summon, creature: anvils_ghost, target: subject} # an add goes when its summoner dies
