format: instinct/test
schema_version: 1
description: Each step says what the animal senses, ticks its program, and checks what it did.
cases:
  - name: breaks off a meal to escape
    program: grazer
    steps:
      - expect: {ran: [wander]}
      - facts: {need.hunger: 0.6}
        expect: {started: [eat_nearest], halted: [wander]}
      - facts: {threat_m: 10}
        expect: {started: [flee], halted: [eat_nearest]}

  - name: a hare is warier than the program's default
    species: hare
    steps:
      - facts: {threat_m: 20}
        expect: {ran: [flee]}

  - name: a hare feeds sooner in winter
    species: hare
    date: "01-15"
    steps:
      - facts: {need.hunger: 0.3}
        expect: {ran: [eat_nearest]}
