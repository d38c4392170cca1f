format: instinct/creature
id: duellist
extends: lord
reactions:
  - {event: condition, when: self.hp_percent < 50, steps: [{do: set_side, friendly: true}, {wait_s: 1}, {do: say, text: Enough.}]}
