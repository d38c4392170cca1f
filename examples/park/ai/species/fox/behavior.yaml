format: instinct/behavior
schema_version: 1
id: scavenger
kind: bt
description: Raids the bin while nobody is near, and otherwise lies up.
root:
  selector:
    - name: Escape
      sequence:
        - cond: threat_m < 10
        - act: {do: flee, gait: run}
    - name: Raid
      sequence:
        - cond: need.hunger > 0.5 && bin_scraps > 0 && threat_m > 30
        - act: {do: raid_bin}
    - act: {do: rest, at: shelter}
    - act: {do: idle}
