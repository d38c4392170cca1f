format: instinct/behavior
id: errand
kind: fsm
initial: loaf
states:
  loaf: {action: {do: idle}, min_dwell_s: 30}
  fetch:
    tree: {sequence: [{act: {do: rest}}, {wait_s: 20}], memory: true}
transitions:
  - {from: loaf, to: fetch, when: need.thirst > 0.6}
  - {from: fetch, to: loaf, after: success}
  - {from: fetch, to: fetch, after: failure, when: need.thirst > 0.9}
  - {from: "*", to: loaf, when: "!is_day", priority: 1}
