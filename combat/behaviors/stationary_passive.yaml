format: instinct/behavior
schema_version: 1
id: stationary_passive
name: Stationary Passive
version: 1
vocabulary: combat
kind: bt
description: A training dummy. It stands and takes blows, and cannot be killed.
notes:
  - It keeps at least 1 hit point, and has no threat table and no target.
  - Every blow counts in full towards damage per second, however few hit points are left.
params:
  auto_heal:
    default: true
    description: Whether it regains all its hit points once it is left alone.
  heal_delay:
    default: 5
    unit: s
    min: 0
    max: 86400
    description: How long it must be left alone for that.
  show_damage_numbers:
    default: true
    description: Whether the damage events of blows on it are marked for display.
  track_dps:
    default: true
    description: Whether it measures each attacker's damage per second.
root:
  selector:
    - name: Hp Reset
      sequence:
        - cond: self.auto_heal == true
        - cond: time_since_damaged > self.heal_delay
        - act: {do: heal_to_full}
    - act: {do: idle, play_ambient: true}
