format: instinct/behavior
schema_version: 1
id: fsm-vole-v1
name: Vole
kind: fsm
description: A small grazer that warns its neighbours of a threat, and runs for cover if that is near. In cover it keeps quiet.
notes: Sweep warns and cover_m to see what alarm calls and cover are worth.
params:
  startle_m: {default: 8, unit: m, min: 0.1, max: 1000, description: A threat this near startles it.}
  safe_m: {default: 12, unit: m, min: 0.1, max: 1000, description: It stops running this far from a threat.}
  cover_m: {default: 7, unit: m, min: 0, max: 1000, description: It hides if shelter is this near and else bolts.}
  warns: {default: true, description: Whether it calls an alarm.}
initial: sniff
states:
  sniff: {action: {do: idle}, min_dwell_s: 30}
  roam: {action: {do: wander}, min_dwell_s: 120}
  graze: {action: {do: eat_nearest, tag: grass}}
  doze: {action: {do: rest, at: shelter}, min_dwell_s: 1200}
  hide:
    min_dwell_s: 60
    tree:
      sequence:
        - succeeder: {sequence: [{cond: self.warns && threat_m < self.startle_m && shelter_m > 0.5}, {act: {do: alarm, call: squeak}}]}
        - act: {do: hide_nearest}
  bolt:
    min_dwell_s: 5
    tree:
      sequence:
        - succeeder: {sequence: [{cond: self.warns && threat_m < self.startle_m}, {act: {do: alarm, call: squeak}}]}
        - act: {do: flee}
transitions:
  - {from: "*", to: hide, priority: 2, when: threat_m < self.startle_m && shelter_m < self.cover_m && need.hunger < 0.75}
  - {from: "*", to: bolt, priority: 1, when: threat_m < self.startle_m}
  - {from: hide, to: sniff, when: true}
  - {from: bolt, to: sniff, when: threat_m > self.safe_m}
  - {from: sniff, to: graze, when: "need.hunger > 0.4 && food_m('grass') < 60"}
  - {from: sniff, to: doze, when: (need.energy > 0.3 || need.warmth > 0.7 || rain > 0.5) && shelter_m < 60}
  - {from: sniff, to: roam, when: true}
  - {from: roam, to: sniff, when: true}
  - {from: graze, to: sniff, when: need.hunger < 0.15}
  - {from: doze, to: sniff, when: need.energy < 0.15 && rain <= 0.5 || need.hunger > 0.6}
