format: instinct/test
description: The bestiary's params, as its trees see them.
cases:
  - name: a hound calls for help before it takes a target
    creature: bracken_hound
    steps:
      - facts: {distance_to_spawn: 0, self.hp: 220, self.hp_percent: 100, enemy_in_range: true}
        expect: {ran: [alert_nearby_allies, set_target_nearest_enemy]}
  - name: a bandit fights at 21 % and runs at 20 %
    creature: toll_bandit
    steps:
      - facts: {distance_to_spawn: 0, self.hp: 84, self.hp_percent: 21, has_valid_target: true, distance_to_target: 2, self.attack_range: 3}
        expect: {ran: [use_weighted_ability]}
      - facts: {self.hp: 80, self.hp_percent: 20}
        expect: {ran: [flee_from_target]}
  - name: a case's params go over the creature's
    creature: toll_bandit
    params: {flee_at_hp_percent: 0}
    steps:
      - facts: {distance_to_spawn: 0, self.hp: 4, self.hp_percent: 1, has_valid_target: true, distance_to_target: 2, self.attack_range: 3}
        expect: {ran: [use_weighted_ability]}
