format: instinct/creature
schema_version: 1
id: bracken_hound
name: Bracken Hound
description: A moorland dog that never fights alone. Its howl brings the rest of the pack.
venery_category: hound
stats: {max_hp: 220, move_speed: 7, attack_range: 2, attack_interval_s: 1.5}
abilities:
  - {id: snap, damage: [10, 14]}
  - {id: worry, damage: [22, 28], cooldown_s: 8}
ai:
  behavior_tree: melee_aggressive
  params: {call_for_help: true, help_range: 20}
  aggro_range: 12
  ability_weights: {snap: 3, worry: 1}
