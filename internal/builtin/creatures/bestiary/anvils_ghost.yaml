format: instinct/creature
schema_version: 1
id: anvils_ghost
name: Anvil's Ghost
description: Nothing can touch it, and it fights on until Brother Quill dies.
abilities:
  - {id: cold_touch, damage: [50, 70]}
effects:
  - {id: ghostly, untargetable: true}
reactions:
  - {event: spawn, steps: [{do: apply, effect: ghostly}]}
ai: {behavior_tree: melee_aggressive}
