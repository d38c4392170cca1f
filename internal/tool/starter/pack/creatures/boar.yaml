format: instinct/creature
schema_version: 1
id: boar
name: Old Boar
description: It gores what comes near, and now and then tramples the ground under its target.
stats: {max_hp: 1200, move_speed: 6, attack_range: 3}
abilities:
  - {id: gore, damage: [40, 60]}
  - {id: trample, damage: 300, aim: ground, radius: 4, cast_s: 2, cooldown_s: 10}
ai:
  behavior_tree: melee_aggressive # built in: instinct show melee_aggressive
  ability_conditions:
    - {ability: trample, when: self.hp_percent < 80}
