format: instinct/test
cases:
  - name: it corrodes armour, and bites in between
    creature: rust_mite
    steps:
      - facts:
          self.hp: 40
          self.attack_range: 3
          self.leash_range: 40
          distance_to_spawn: 0
          has_valid_target: true
          distance_to_target: 2
          target_armour: 100
        expect: {ran: [corrode]}
      - ticks: 4
        expect: {ran: [use_weighted_ability]}
      - expect: {ran: [corrode]}
