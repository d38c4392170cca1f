format: instinct/behavior
schema_version: 1
id: grazer
kind: bt
description: Grazes, sleeps in shelter when it is tired, and runs from anyone who comes near.

# A species can override these, and so can each of its seasons.
params:
  flee_m: {default: 15, unit: m, min: 1, max: 200, description: How near a threat may come.}
  hungry: {default: 0.4, min: 0, max: 1, description: The hunger above which it feeds.}

# On every tick the first branch that does not fail wins, so the most urgent comes first.
root:
  selector:
    - name: Escape
      sequence:
        - cond:
            any:
              - threat_within_m: ${flee_m}
              - need.fear > 0.3
        - act: {do: flee, gait: run}
    - name: Feed
      sequence:
        - cond: need.hunger > self.hungry
        - act: {do: eat_nearest, tag: grass}
    - name: Sleep
      sequence:
        - cond: need.energy > 0.2 && is_day
        - act: {do: rest, at: shelter}
    - name: Roam
      act: {do: wander}
