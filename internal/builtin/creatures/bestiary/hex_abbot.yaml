format: instinct/creature
schema_version: 1
id: hex_abbot
name: The Hex Abbot
description: Its curse comes due after 10 s, unless someone dispels it. Spawn it in a group with two vergers.
stats: {max_hp: 20000, move_speed: 6, attack_range: 4}
targets:
  uncursed: {where: "subject.stacks('tithe') == 0", by: random, count: 3}
abilities:
  - {id: crozier, damage: [110, 140]}
  - {id: jolt, target: random_enemy, range: 40, damage: [90, 130], cooldown_s: [5, 8]}
  - {id: reckoning, damage: 1100}
effects:
  - {id: tithe, duration_s: 10, tags: [curse], on_expire: reckoning}
mechanics:
  - {id: levy, target: uncursed, apply: tithe, first_s: [6, 10], every_s: [16, 22]}
reactions:
  - {event: pull, steps: [{do: say, text: You are behind with your dues.}]}
ai: {behavior_tree: boss_phased}
