# A reset ends the fight's runs, and clears once, cooldowns and keys. A run that is going takes no further event.
format: instinct/scenario
world: combat
duration_s: 12
spawns: [{creature: counter, at: [0, 0]}]
players: [{id: ann, at: [50, 0]}]
script:
  - {at_s: 1, do: damage, by: ann, target: counter, amount: 1}
  - {at_s: 1, do: damage, by: ann, target: counter, amount: 1}
  - {at_s: 2, do: damage, by: ann, target: counter, amount: 1}
  - {at_s: 3, do: damage, by: ann, target: counter, amount: 1}
  - {at_s: 4, do: teleport, by: ann, to: [300, 0]}
  - {at_s: 8, do: teleport, by: ann, to: [50, 0]}
  - {at_s: 9, do: damage, by: ann, target: counter, amount: 1}
expect:
  - {event: dialogue, text: once, count: {min: 2, max: 2}}
  - {event: dialogue, text: cooled, count: {min: 2, max: 2}}
  - {event: dialogue, text: each, count: {min: 5, max: 5}}
  - {event: dialogue, text: slow, count: {min: 3, max: 3}}
  - {event: dialogue, text: fresh, count: {min: 2, max: 2}}
  - {event: dialogue, text: first, count: {min: 1, max: 1}}
  - {event: dialogue, text: late, count: {max: 0}}
  - {event: dialogue, text: tidied, between_s: [5, 5.3], count: {min: 1, max: 1}}
  - {event: dialogue, text: reset, between_s: [5, 5.3], count: {min: 1, max: 1}}
  - {event: dialogue, text: outlived, t: 7}
