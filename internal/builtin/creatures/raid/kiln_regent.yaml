format: instinct/creature
schema_version: 1
id: kiln_regent
name: The Kiln Regent
description: The boss of the saltworks. It crusts its tank, then sheds shards, and at last burns the whole hall.
faction: saltworks
venery_category: elemental
stats: {max_hp: 40000, move_speed: 6, attack_range: 4}
abilities:
  - {id: maul, damage: [150, 190]}
  - {id: encrust, damage: 130, cooldown_s: 6, apply: crust}
  - {id: kiln_heat, damage: [70, 90], radius: 60, cooldown_s: 8}
effects:
  - {id: crust, duration_s: 15, max_stacks: 8, modifiers: {damage_taken: 1.15}}
ai:
  behavior_tree: boss_phased
  params: {enrage_timer: 240, leash_range: 45}
  aggro_range: 14
  ability_weights: {maul: 1, encrust: 4, kiln_heat: 4}
phases:
  phase_list:
    - id: cold
    - id: cracking
      trigger: {hp_percent: 65}
      transition:
        invulnerable: true
        animation: crack
        dialogue: Every piece of me has an edge.
        duration: 3
        adds: [{creature: salt_shard, count: 4}]
    - id: white_heat
      trigger: {hp_percent: 30}
      enable_abilities: [kiln_heat]
      stat_modifiers: {damage: 1.25}
      transition: {invulnerable: true, animation: flare, dialogue: Stoke the fires., duration: 3}
mechanics:
  - {id: brine_geyser, first_s: 8, every_s: 15, cast_s: 2, damage: 750, radius: 5, aim: ground, target: random_enemy}
  - {id: parch, phases: [cracking, white_heat], first_s: 12, every_s: 22, cast_s: 3, damage: 700, radius: 60, interruptible: true}
