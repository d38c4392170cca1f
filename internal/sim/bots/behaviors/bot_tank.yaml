format: instinct/behavior
schema_version: 1
id: bot_tank
name: Tank bot
vocabulary: bot
kind: bt
description: It pulls, keeps enemies off the others, and takes over from a tank with too many stacks.
params:
  swap_stacks:
    default: 3
    min: 1
    description: It taunts when the tank under attack has this many more stacks of an effect than it has.
root:
  selector:
    - name: Swap
      sequence:
        - cond: stack_lead >= self.swap_stacks
        - act: {do: taunt, whom: stacking}
    - name: Rescue
      sequence:
        - cond: sees_loose_enemy
        - act: {do: taunt, whom: loose}
    - subtree: bot_reflexes
    - name: Pick Up
      sequence:
        - cond: sees_loose_enemy
        - cond: tanks == 1 || !holds_boss
        - act: {do: attack, whom: loose}
    - name: Hold
      sequence:
        - cond: in_combat
        - selector:
            - act: {do: attack, whom: own}
            - act: {do: attack}
    - subtree: bot_between_fights
