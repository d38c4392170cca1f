format: instinct/creature
schema_version: 1
id: quills_ghost
extends: anvils_ghost
name: Quill's Ghost
description: Nothing can touch it, and it writes on until Brother Anvil dies.
abilities:
  - {id: cold_touch, damage: [20, 30]}
  - {id: blot, target: random_enemy, range: 40, aim: ground, radius: 4, cast_s: 2, damage: 1000, cooldown_s: [4, 6]}
