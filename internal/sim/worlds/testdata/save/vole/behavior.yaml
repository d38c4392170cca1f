format: instinct/behavior
id: vole
kind: fsm
params: {lost: false}
initial: roam
states: {roam: {action: {do: wander}}, bask: {action: {do: rest}}, fly: {action: {do: fly_to_nearest, tag: moon}}}
transitions:
  - {from: roam, to: fly, when: self.lost}
  - {from: fly, to: roam, when: temperature_c > 60}
  - {from: roam, to: bask, when: temperature_c > -50}
  - {from: bask, to: roam, when: temperature_c < 50}
