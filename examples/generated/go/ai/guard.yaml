format: instinct/behavior
schema_version: 1
id: guard
kind: bt
vocabulary: guard
description: Chases a thief who comes near, and goes back to its post.
params:
  sight_m: {default: 10, unit: m, min: 0, description: How far it sees.}
root:
  selector:
    - name: Chase
      sequence:
        - cond: thief_m <= self.sight_m
        - act: {do: chase, speed: 2}
    - name: Return
      sequence:
        - cond: self.at != 0
        - act: {do: go_back}
    - act: {do: watch}
