format: instinct/creature
schema_version: 1
id: tallow_hulk
name: The Tallow Hulk
description: A race against its berserk. A second tank must take the backhand, which would kill anyone else.
stats: {max_hp: 30000, move_speed: 6, attack_range: 4}
targets:
  runners_up: {within: 5, skip: 1, count: 2}
  sturdiest: {from: runners_up, by: highest_hp, or: current}
  top_three: {count: 3}
abilities:
  - {id: fist, damage: [220, 280]}
effects:
  - {id: frenzy, modifiers: {damage: 1.25, attack_interval_s: 0.6}}
mechanics:
  - {id: backhand, target: sturdiest, damage: [1000, 1100], first_s: 6, every_s: 1.2, alongside: true}
  - {id: hot_fat, when: is_enraged, every_s: 2, damage: 80, radius: 100, alongside: true}
reactions:
  - {event: pull, steps: [{do: say, text: More for the vat.}]}
  - {event: hit, name: backhand, steps: [{do: threat, target: top_three, add: 200}]}
  - {event: condition, when: self.hp_percent <= 5, once: true, steps: [{do: apply, effect: frenzy}]}
  - {event: kill, cooldown_s: 8, steps: [{do: say, text: "{subject} was mostly gristle."}]}
  - {event: death, steps: [{do: say, text: The wick is out.}]}
ai:
  behavior_tree: boss_phased
  params: {enrage_timer: 115}
