format: instinct/behavior
schema_version: 1
id: warning_sentry
name: Warning Sentry
vocabulary: combat
kind: bt
description: Warns an intruder off a few times, and only then attacks. It fights back at once if it is struck.
notes: bb.warnings counts the warnings. They are forgotten when nobody is in sight.
params:
  warnings: {default: 2, min: 0, description: How many warnings it gives.}
  grace_s: {default: 4, unit: s, min: 0.1, max: 600, description: How long it waits after each.}
  warning: {default: Stand back!, description: What it says.}
root:
  selector:
    - name: Warn
      memory: true
      sequence:
        - cond: self.hp > 0 && !has_valid_target && enemy_in_range(self.aggro_range) && bb.warnings < self.warnings
        - act: {do: boss_dialogue, text: "${warning}"}
        - wait_s: "${grace_s}"
        - {set: warnings, expr: bb.warnings + 1}
    - name: Forget
      sequence:
        - cond: bb.warnings > 0 && !enemy_in_range(self.aggro_range)
        - unset: warnings
    - subtree: melee_aggressive
