format: instinct/test
cases:
  - name: it chases a thief in sight, and then goes back
    program: guard
    steps:
      - expect: {ran: [watch]}
      - facts: {thief_m: 10}
        results: {chase: running}
        expect: {started: [chase], halted: [watch]}
      - facts: {thief_m: 11, self.at: 4}
        expect: {started: [go_back], halted: [chase]}
  - name: a short-sighted one lets him pass
    program: guard
    params: {sight_m: 3}
    steps:
      - facts: {thief_m: 4}
        expect: {ran: [watch]}
