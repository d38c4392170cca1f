format: instinct/behavior
schema_version: 1
id: bot_healer
name: Healer bot
vocabulary: bot
kind: bt
description: It heals the lowest player, and attacks while nobody needs it.
params:
  heal_below_percent:
    default: 85
    unit: "%"
    min: 0
    max: 100
    description: It heals a player who has less than this share of their hit points.
root:
  selector:
    - subtree: bot_reflexes
    - name: Heal
      sequence:
        - cond: lowest_ally_hp_percent < self.heal_below_percent
        - act: {do: heal}
    - name: Top Up
      sequence:
        - cond: "!in_combat && lowest_ally_hp_percent < 100"
        - act: {do: heal}
    - name: Stay Near
      sequence:
        - cond: in_combat
        - act: {do: follow, within: 25}
    - name: Assist
      sequence:
        - cond: in_combat
        - act: {do: attack}
    - subtree: bot_between_fights
