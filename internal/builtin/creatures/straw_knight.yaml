format: instinct/creature
schema_version: 1
id: straw_knight
name: Straw Knight
description: A training dummy that measures damage per second.
faction: training
venery_category: construct
stats: {max_hp: 5000}
ai:
  behavior_tree: stationary_passive
  params: {heal_delay: 8}
