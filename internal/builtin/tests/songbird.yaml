format: instinct/test
cases:
  - name: roosts, sings at dawn, then explores
    program: bt-songbird-v1
    params: {song_chance: 0, preen_chance: 0}
    steps:
      - facts: {month: 5, sun_elevation_deg: -12, shelter_m: 10}
        expect: {ran: [rest]}
      - facts: {sun_elevation_deg: -3}
        expect: {ran: [perch_nearest, sing], halted: [rest]}
      - facts: {sun_elevation_deg: 10}
        expect: {ran: [wander]}

  - name: is silent at dawn out of season
    program: bt-songbird-v1
    steps:
      - facts: {month: 11, sun_elevation_deg: -3}
        expect: {ran: [wander]}

  - name: calls once, flies clear, watches, and carries on
    program: bt-songbird-v1
    steps:
      - facts: {sun_elevation_deg: 30, threat_m: 5}
        expect: {ran: [alarm, take_off, flee]}
      - facts: {threat_m: 10}
        expect: {ran: [flee]}
      - facts: {threat_m: 15}
        expect: {ran: [perch_nearest, idle], halted: [flee]}
      - ticks: 61
        expect: {ran: [wander], halted: [idle]}

  - name: flies to food and lands once, then eats
    program: bt-songbird-v1
    steps:
      - facts: {sun_elevation_deg: 30, need.hunger: 0.5, "food_m('invertebrate')": 20}
        results: {fly_to_nearest: running}
        expect: {ran: [fly_to_nearest]}
      - results: {fly_to_nearest: success}
        expect: {ran: [fly_to_nearest, land, eat_nearest]}
      - expect: {ran: [eat_nearest], started: []}
      - facts: {need.hunger: 0.1}
        expect: {ran: [wander], halted: [eat_nearest]}

  - name: feeds in the dark only when hunger is urgent
    program: bt-songbird-v1
    steps:
      - facts: {sun_elevation_deg: -12, need.hunger: 0.8, "food_m('invertebrate')": 20}
        expect: {ran: [rest]}
      - facts: {need.hunger: 0.95}
        expect: {started: [fly_to_nearest, land, eat_nearest]}

  - name: builds a nest, then sits on it for the rest of the visit
    program: bt-songbird-v1
    steps:
      - facts: {month: 5, sun_elevation_deg: 30, need.nest: 0.6, nest_site_m: 10}
        results: {incubate: failure}
        expect: {ran: [incubate, build_nest]}
      - facts: {need.nest: 0.1}
        results: {incubate: running}
        expect: {ran: [incubate], halted: [build_nest]}

  - name: hides when frightened, for longer than the fear lasts
    program: bt-songbird-v1
    steps:
      - facts: {sun_elevation_deg: 30, need.fear: 0.6, shelter_m: 10}
        expect: {ran: [hide_nearest]}
      - facts: {need.fear: 0}
        ticks: 60
        expect: {ran: [hide_nearest]}
      - expect: {ran: [wander]}

  - name: a great tit flocks in winter
    species: parus-major
    date: "2026-12-01"
    steps:
      - facts: {month: 12, sun_elevation_deg: 10, need.social: 0.8, conspecifics_within: 3}
        expect: {ran: [follow_flock]}

  - name: a great tit keeps to itself in late summer
    species: parus-major
    date: "2026-08-20"
    steps:
      - facts: {month: 8, sun_elevation_deg: 10, need.social: 0.8, conspecifics_within: 3}
        expect: {ran: [wander]}
