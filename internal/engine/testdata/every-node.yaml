# Every kind of node and every form of expression that a version 1 save can know.
# Leave this file as it is: every-node-v1.save was made from it.
id: every-node
kind: fsm
vocabulary: plain
params: {pause: 40, wary: true, tiny: 0.00000001}
initial: Busy
states:
  Busy:
    min_dwell_s: 50
    tree:
      succeed_on: 7
      memory: true
      parallel:
        - {wait_s: "${pause}"}
        - {wait_s: 20}
        - {cooldown_s: 30, child: {act: {do: blink}}}
        - {timeout_s: 60, child: {act: {do: stare, at: "-(hp + 1) * (2 - hp / (3 * hp))", mood: calm, hard: true}}}
        - {repeat: 9, child: {succeeder: {inverter: {act: {do: blink}}}}}
        - name: Errand
          memory: true
          sequence:
            - {set: seen, value: a fox}
            - {set: trips, expr: bb.trips + self.tiny + 2000000000000000}
            - {unset: lost}
            - {cond: "hp > 1 && (hp <= 9 || !hurt) && near(3) && mood != 'cross' && self.wary == true"}
            - {cond: {any: [{chance: 0.5}, {all: []}, {any: []}, {bb: trips, gt: 0, lt: 5}, {month_in: [1, 2]}]}}
            - {subtree: part, args: {rest: 25, words: [a, 'b "c"'], loud: false}}
        - selector:
            - {cond: hp >= 100}
            - margin: 0.1
              utility_selector:
                - {score: hp, child: {random_selector: [{weight: 2, child: {subtree: part}}, {child: {wait_s: 15}}]}}
                - {score: 0, child: {utility_selector: [{score: 1, child: {act: {do: stare}}}]}}
  Still: {action: {do: stare}}
transitions:
  - {from: Busy, to: Still, when: hp < 0}
  - {from: Busy, to: Still, after: failure}
  - {from: "*", to: Busy, after: success, when: hurt}
