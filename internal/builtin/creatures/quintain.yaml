format: instinct/creature
schema_version: 1
id: quintain
name: Quintain
description: A post with a swinging sandbag. It hits back until it is left alone.
faction: training
venery_category: construct
stats: {max_hp: 20000, attack_range: 4}
abilities:
  - {id: sandbag, damage: 5}
  - {id: full_turn, damage: 12, radius: 4, cast_s: 1, cooldown_s: 8}
ai:
  behavior_tree: stationary_reactive
  disengage_after_secs: 10
  ability_weights: {sandbag: 2, full_turn: 1}
