format: instinct/creature
id: ticker
extends: idol
reactions:
  - {event: timer, first_s: 1, every_s: 2, steps: [{do: say, text: beat}]}
  - {event: timer, first_s: 2, steps: [{do: say, text: single}]}
  - {event: timer, idle: true, first_s: 1, every_s: 1, steps: [{do: say, text: idle}]}
  - {event: timer, first_s: [1, 2], every_s: [0.5, 1], steps: [{do: say, text: drawn}]}
  - {event: timer, every_s: "self.hp_percent / 25", steps: [{do: say, text: quicker}]}
  - {event: timer, first_s: 1, every_s: 1, when: self.hp_percent < 50, steps: [{do: say, text: low}]}
