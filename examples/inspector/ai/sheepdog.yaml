format: instinct/behavior
schema_version: 1
id: sheepdog
kind: bt
vocabulary: yard
description: Runs after a rambler who comes near, until it is out of breath.
params:
  sight_m: {default: 12, unit: m, min: 0, description: How far it sees.}
root:
  selector:
    - name: Pant
      memory: true
      sequence:
        - cond: self.breath < 0.1
        - act: {do: rest}
    - name: Chase
      sequence:
        - cond: rambler_m <= self.sight_m
        - act: {do: chase}
    - act: {do: go_home}
