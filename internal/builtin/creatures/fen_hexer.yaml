format: instinct/creature
schema_version: 1
id: fen_hexer
name: Fen Hexer
description: A caster who must stand still to curse, and fights to the death.
venery_category: witch
stats: {max_hp: 320, move_speed: 4, attack_range: 25, attack_interval_s: 2.5}
abilities:
  - {id: marsh_light, damage: [35, 45], cast_s: 1.5, interruptible: true}
  - {id: ague, damage: 10, apply: ague, cooldown_s: 14}
  - {id: leechcraft, heal: 120, cast_s: 2, cooldown_s: 30, interruptible: true}
effects:
  - {id: ague, duration_s: 8, tick_damage: 4}
ai:
  behavior_tree: ranged_kite
  params: {min_range: 5, optimal_range: 18, kite_speed_multiplier: 0.8, flee_at_hp_percent: 0}
  ability_conditions:
    - {ability: leechcraft, when: self.hp_percent < 40}
