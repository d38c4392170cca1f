format: instinct/creature
id: wolf
venery_category: wolf
abilities: [{id: bite, damage: [5, 9]}, {id: lick, heal: 10, cooldown_s: 20}]
ai:
  behavior_tree: melee_aggressive
  params: {call_for_help: true, flee_at_hp_percent: 10}
  patrol: {type: wander, radius: 8}
  ability_conditions: [{ability: lick, when: self.hp_percent < 40}]
