format: instinct/creature
schema_version: 1
id: levy_pikeman
name: Levy Pikeman
description: A soldier of the players' side. A won duel does not heal him, so he takes his wounds into the next.
friendly: true
stats: {max_hp: 300, move_speed: 4, regen_percent_per_s: 0.2}
abilities:
  - {id: thrust, damage: [20, 40]}
ai:
  behavior_tree: melee_aggressive
  aggro_range: 60
  leash_range: 100
