format: instinct/creature
schema_version: 1
id: reed_outlaw
name: Reed Outlaw
description: Lies in wait for travellers, and goes for the one with the purse.
venery_category: outlaw
stats: {max_hp: 600}
abilities:
  - {id: cudgel, damage: [45, 65]}
reactions:
  - {event: spawn, steps: [{do: threat, target: owner, add: 600}]}
ai:
  behavior_tree: melee_aggressive
