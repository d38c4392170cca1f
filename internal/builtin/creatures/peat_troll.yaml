format: instinct/creature
schema_version: 1
id: peat_troll
name: Peat Troll
description: Slow and hard to kill. Below half health it packs its wounds with mud, unless it is interrupted.
venery_category: giant
stats: {max_hp: 1500, move_speed: 3.5, attack_range: 4, attack_interval_s: 3}
abilities:
  - {id: clout, damage: [50, 70]}
  - {id: stamp, damage: 40, radius: 6, cast_s: 1.5, cooldown_s: 12}
  - {id: mud_poultice, heal: 450, cast_s: 2.5, cooldown_s: 40, interruptible: true}
ai:
  behavior_tree: melee_aggressive
  aggro_range: 10
  leash_range: 30
  ability_weights: {clout: 2, stamp: 1}
  ability_conditions:
    - {ability: mud_poultice, when: self.hp_percent < 50}
