format: instinct/test
description: A sentry counts its warnings on the blackboard.
cases:
  - name: it warns twice, with a wait after each, and then attacks
    creature: weir_sentry
    steps:
      - facts: {distance_to_spawn: 0, self.hp: 600, self.hp_percent: 100, enemy_in_range: true}
        expect: {ran: [boss_dialogue], status: running, bb: {warnings: null}}
      - ticks: 4
        expect: {ran: [], status: success, bb: {warnings: 1}}
      - expect: {ran: [boss_dialogue]}
      - ticks: 4
        expect: {ran: [], bb: {warnings: 2}}
      - expect: {ran: [noop, set_target_nearest_enemy]}
  - name: it forgets its warnings once the intruder has gone
    creature: weir_sentry
    steps:
      - facts: {distance_to_spawn: 0, self.hp: 600, self.patrol.type: stationary, bb.warnings: 1}
        expect: {bb: {warnings: null}}
      - expect: {ran: [idle]}
  - name: a blow ends the warnings
    creature: weir_sentry
    steps:
      - facts: {distance_to_spawn: 0, self.hp: 600, self.hp_percent: 100, enemy_in_range: true}
      - facts: {has_valid_target: true, distance_to_target: 2, self.attack_range: 3}
        expect: {ran: [use_weighted_ability]}
