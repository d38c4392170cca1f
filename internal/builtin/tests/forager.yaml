format: instinct/test
cases:
  - name: eats until content, not merely until no longer hungry
    program: fsm-forager-v1
    dt_s: 10
    steps:
      - facts: {sun_elevation_deg: 30, need.hunger: 0.6, "food_m('seed')": 12}
        ticks: 4
        expect: {state: pause}
      - expect: {state: feed, started: [eat_nearest], halted: [idle]}
      - facts: {need.hunger: 0.3}
        ticks: 20
        expect: {state: feed}
      - facts: {need.hunger: 0.1}
        expect: {state: pause, halted: [eat_nearest]}

  - name: heads home when hungry with no food in range
    program: fsm-forager-v1
    dt_s: 60
    steps:
      - facts: {sun_elevation_deg: 30, need.hunger: 0.6}
        results: {move_to_home: running}
        ticks: 2
        expect: {state: head_home}
      - facts: {"food_m('seed')": 70}
        expect: {state: feed, halted: [move_to_home]}

  - name: bolts in the open, and runs on to a safe distance
    program: fsm-forager-v1
    steps:
      - facts: {sun_elevation_deg: 30, threat_m: 9}
        expect: {state: bolt}
      - facts: {threat_m: 15}
        ticks: 10
        expect: {state: bolt}
      - facts: {threat_m: 19}
        expect: {state: look_back, halted: [flee]}

  - name: hides beside cover, but not until it starves
    program: fsm-forager-v1
    steps:
      - facts: {sun_elevation_deg: 30, threat_m: 5, shelter_m: 2}
        ticks: 600
        expect: {state: take_cover, started: []}
      - facts: {need.hunger: 0.9}
        expect: {state: bolt}

  - name: a night animal sleeps by day, unless hunger is urgent
    species: apodemus-sylvaticus
    dt_s: 600
    steps:
      - facts: {sun_elevation_deg: 30, shelter_m: 10, "food_m('seed')": 10}
        ticks: 2
        expect: {state: sleep}
      - facts: {need.hunger: 0.7}
        ticks: 10
        expect: {state: sleep}
      - facts: {need.hunger: 0.9}
        ticks: 2
        expect: {state: feed}

  - name: a tame animal takes its treat and bears a touch
    species: sciurus-carolinensis
    steps:
      - facts: {player_offer: stone}
        expect: {state: pause}
      - facts: {player_offer: nut}
        expect: {ran: [accept_offer]}
      - facts: {player_offer: "", player_touch: true}
        expect: {ran: [tolerate_touch]}

  - name: a wild animal ignores an offer and bolts from a touch
    program: fsm-forager-v1
    steps:
      - facts: {player_offer: food}
        expect: {state: pause}
      - facts: {player_touch: true}
        expect: {state: bolt}

  - name: a sociable animal joins its kind
    species: oryctolagus-cuniculus
    dt_s: 120
    steps:
      - facts: {need.social: 0.7, conspecifics_within: 2}
        ticks: 2
        expect: {ran: [follow_flock]}
