format: instinct/creature
schema_version: 1
id: sworn_twin
abstract: true
description: What the twins share. The first to die haunts the fight until the other follows. Spawn them in one group.
stats: {max_hp: 12000, move_speed: 6, attack_range: 4}
reactions:
  - {event: reset, steps: [{do: revive}]}
ai: {behavior_tree: boss_phased}
