format: instinct/test
description: The hedgehog's scores, draws, waits and count of frights.
cases:
  - name: it keeps eating until thirst is ahead by the margin
    species: erinaceus-europaeus
    steps:
      - facts: {need.hunger: 0.5, need.thirst: 0.5, food_m: 10}
        expect: {state: forage, started: [eat_nearest]}
      - facts: {need.thirst: 0.75} # scores 0.6
        expect: {ran: [eat_nearest], started: []}
      - facts: {need.thirst: 0.9} # scores 0.72
        expect: {started: [drink_nearest], halted: [eat_nearest]}
  - name: it walks farther for worms than for beetles
    species: erinaceus-europaeus
    steps:
      - facts: {need.hunger: 0.8, need.thirst: 0.5, food_m('beetle'): 50}
        expect: {ran: [drink_nearest]}
      - facts: {food_m('worm'): 50}
        expect: {started: [eat_nearest]}
      - name: the beetles' use of the subtree takes over
        facts: {food_m('beetle'): 20}
        expect: {started: [eat_nearest], halted: [eat_nearest]}
  - name: with no need it keeps to a pastime until its wait is over
    species: erinaceus-europaeus
    seed: 2 # its first draw is to roam
    steps:
      - expect: {started: [wander]}
      - ticks: 89
        expect: {ran: [wander], started: [], status: running}
      - expect: {halted: [wander], status: success}
  - name: it unrolls when the threat has gone, and forgets the fright in its sleep
    species: erinaceus-europaeus
    steps:
      - expect: {state: forage}
      - facts: {threat_m: 3}
        expect: {state: curl, ran: [emote, idle], bb: {frights: 1}}
      - facts: {threat_m: null}
        ticks: 29
        expect: {state: curl, ran: [idle]}
      - expect: {state: forage, bb: {frights: 1}}
      - facts: {is_day: true}
        expect: {state: sleep, ran: [rest], bb: {frights: null}}
  - name: it runs from a threat that outlasts its patience
    species: erinaceus-europaeus
    steps:
      - expect: {state: forage}
      - facts: {threat_m: 3}
        ticks: 62
        expect: {state: curl, status: failure, bb: {frights: 2}}
      - ticks: 31
        expect: {state: run, bb: {frights: 3}}
      - expect: {started: [flee], bb: {frights: null}}
      - facts: {threat_m: 13}
        expect: {state: forage, halted: [flee]}
