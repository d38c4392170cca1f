format: instinct/behavior
schema_version: 1
id: bot_reflexes
name: Bot reflexes
vocabulary: bot
kind: bt
description: What comes before all else for every role. It fails when nothing is urgent.
root:
  selector: # instinct:ignore BtMissingFallback
    - name: Step Out
      sequence:
        - cond: on_marked_ground
        - act: {do: dodge}
    - name: Interrupt
      sequence:
        - cond: can_interrupt
        - act: {do: interrupt}
