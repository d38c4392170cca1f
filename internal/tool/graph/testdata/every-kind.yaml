format: instinct/behavior
id: every-kind
kind: bt
params: {pause_s: 4}
root:
  selector:
    - name: Escape
      sequence: [{cond: need.hunger > 0.5}, {name: Run, act: {do: flee}}]
      memory: true
    - {parallel: [{inverter: {cond: is_day}}, {succeeder: {wait_s: "${pause_s}"}}], succeed_on: 2}
    - {cooldown_s: 30, child: {timeout_s: 10, child: {repeat: 3, child: {set: visits, expr: bb.visits + 1}}}}
    - random_selector: [{weight: 3, child: {unset: visits}}, {child: {act: {do: rest}}}]
    - {utility_selector: [{score: need.thirst * 2, child: {subtree: sip, args: {wait: 2}}}], margin: 0.1}
    - {repeat: forever, child: {steps: [{do: sing}, {wait_s: [2, 5]}]}}
