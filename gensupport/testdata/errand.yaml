id: errand
kind: fsm
vocabulary: diary
params: {pace: 1, rest_s: 2}
initial: out
states:
  out:
    tree:
      steps:
        - {set: trips, expr: bb.trips + 1}
        - {do: walk, pace: self.pace * slope}
  home:
    tree:
      utility_selector:
        - {score: slope, child: {random_selector: [{child: {wait_s: [1, 3]}}, {child: {cond: {chance: 0.5}}}]}}
        - {score: 0.5, child: {parallel: [{set: mood, value: calm}, {set: fed, value: true}, {wait_s: "${rest_s}"}], succeed_on: 3}}
transitions:
  - {from: out, to: home, after: success}
  - {from: home, to: out, after: success, when: {any: [{bb: fed}, "bb.mood == 'calm' || !bb.fed"]}}
