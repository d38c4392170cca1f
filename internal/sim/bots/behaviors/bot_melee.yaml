format: instinct/behavior
schema_version: 1
id: bot_melee
name: Melee bot
vocabulary: bot
kind: bt
description: It deals damage from close by, to adds first and then to the party's choice.
root:
  selector:
    - subtree: bot_reflexes
    - name: Kill Adds
      sequence:
        - cond: sees_add
        - act: {do: attack, whom: add}
    - name: Assist
      sequence:
        - cond: in_combat
        - act: {do: attack}
    - subtree: bot_between_fights
