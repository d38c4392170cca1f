format: instinct/creature
schema_version: 1
id: reed_outlaw
name: Reed Outlaw
description: Lies in wait for travellers, and goes for the one who summoned trouble.
venery_category: outlaw
stats: {max_hp: 1100}
abilities:
  - {id: cudgel, damage: [50, 80]}
reactions:
  - {event: spawn, steps: [{do: threat, target: owner, add: 300}]}
ai:
  behavior_tree: melee_aggressive
