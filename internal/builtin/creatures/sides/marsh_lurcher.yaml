format: instinct/creature
schema_version: 1
id: marsh_lurcher
name: Marsh Lurcher
description: A hunter's dog. Its wounds heal between fights, and not at once.
stats: {max_hp: 700, move_speed: 8, attack_interval_s: 1.5, regen_percent_per_s: 3}
abilities:
  - {id: snap, damage: [25, 35], threat: 100}
ai:
  behavior_tree: companion
