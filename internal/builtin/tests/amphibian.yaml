format: instinct/test
cases:
  - name: keeps to its refuge until a night is mild
    program: fsm-amphibian-v1
    dt_s: 1200
    steps:
      - facts: {sun_elevation_deg: 20, temperature_c: 15, shelter_m: 5}
        ticks: 2
        expect: {state: refuge}
      - facts: {sun_elevation_deg: -10, temperature_c: 1}
        ticks: 3
        expect: {state: refuge}
      - facts: {temperature_c: 10}
        expect: {state: sit, halted: [rest]}

  - name: walks to water and calls there in season
    program: fsm-amphibian-v1
    params: {call_share: 1}
    dt_s: 300
    steps:
      - facts: {month: 4, sun_elevation_deg: -10, temperature_c: 10, water_m: 20}
        ticks: 2
        expect: {state: trek_to_water}
      - facts: {water_m: 3}
        expect: {ran: [sing]}
      - facts: {month: 9}
        ticks: 3
        expect: {state: crawl}

  - name: soaks before it hunts
    program: fsm-amphibian-v1
    dt_s: 300
    steps:
      - facts: {need.hunger: 0.6, need.thirst: 0.6, water_m: 10, "food_m('invertebrate')": 2}
        ticks: 2
        expect: {state: soak}
      - facts: {need.thirst: 0.1}
        ticks: 2
        expect: {state: hunt}

  - name: keeps still, leaps at the last moment, and puffs up when held
    program: fsm-amphibian-v1
    steps:
      - facts: {threat_m: 3}
        expect: {state: keep_still}
      - facts: {threat_m: 0.5}
        expect: {state: leap}
      - facts: {threat_m: 3}
        ticks: 10
        expect: {state: leap}
      - facts: {player_touch: true}
        expect: {state: puff_up, halted: [flee]}
