# Timers count from the pull, at 3 s. Idle ones run before it and after the reset.
format: instinct/scenario
world: combat
duration_s: 16
spawns: [{creature: ticker, at: [0, 0]}]
players: [{id: ann, at: [50, 0]}]
script:
  - {at_s: 3, do: teleport, by: ann, to: [2, 0]}
  - {at_s: 6.5, do: damage, by: ann, target: ticker, amount: 750}
  - {at_s: 10.5, do: leave, by: ann}
expect:
  - {event: dialogue, text: beat, t: 4}
  - {event: dialogue, text: beat, count: {min: 4, max: 4}}
  - {event: dialogue, text: single, t: 5}
  - {event: dialogue, text: single, count: {min: 1, max: 1}}
  - {event: dialogue, text: idle, between_s: [0, 3], count: {min: 2, max: 2}}
  - {event: dialogue, text: idle, between_s: [3, 12], count: {max: 0}}
  - {event: dialogue, text: idle, between_s: [12, 16], count: {min: 3}}
  - {event: dialogue, text: drawn, between_s: [0, 3.9], count: {max: 0}}
  - {event: dialogue, text: drawn, count: {min: 6, max: 14}}
  - {event: dialogue, text: quicker, between_s: [3, 6.9], count: {min: 1, max: 1}}
  - {event: dialogue, text: quicker, between_s: [7, 10], count: {min: 4, max: 4}}
  - {event: dialogue, text: low, count: {min: 4, max: 4}}
