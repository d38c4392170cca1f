format: instinct/creature
schema_version: 1
id: quarry_tyrant
name: The Quarry Tyrant
description: Its slam turns everyone to stone, and each then shatters on those who stand near.
stats: {max_hp: 23000, move_speed: 6, attack_range: 4}
targets:
  everyone: {count: all}
abilities:
  - {id: maul, damage: [100, 120]}
  - {id: slam, radius: 60, push_m: 6, apply: brittle}
  - {id: shatter, radius: 12, damage: "1100 * (1 - subject.distance / 12)", reaches: {where: "!subject.is_bearer"}}
effects:
  - {id: growth, max_stacks: 30, modifiers: {damage: 1.06}}
  - {id: brittle, duration_s: 6, on_expire: shatter}
  - {id: leaden, duration_s: 2, max_stacks: 4, modifiers: {move_speed: 0.75}}
  - {id: stone, duration_s: 2, control: root}
  - {id: deafened, duration_s: 3, control: silence}
mechanics:
  - {id: grow, target: self, apply: growth, first_s: 15, every_s: 15, alongside: true}
  - {id: din, radius: 100, apply: deafened, first_s: 14, every_s: [26, 32]}
  - id: rockfall
    target: random_enemy
    aim: ground
    radius: 5
    damage: 90
    lasts_s: 10
    first_s: 8
    every_s: "4 + 12 / (1 + stacks('growth'))"
reactions:
  - event: timer
    first_s: 22
    every_s: 26
    scene: true
    steps:
      - {do: say, text: Back into the hill with you.}
      - {do: cast, ability: slam}
      - {repeat: 4, child: {steps: [{wait_s: 0.9}, {do: apply, effect: leaden, target: everyone}]}}
      - {do: apply, effect: stone, target: everyone}
      - {wait_s: 3}
ai: {behavior_tree: boss_phased}
